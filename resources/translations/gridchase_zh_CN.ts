<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Text</name>
    <message>
        <source>A generated puzzle has a size of %1 to %2 cells a side, and at most %3 chasers</source>
        <translation>生成的谜题边长为 %1 到 %2 格，追兵最多 %3 个</translation>
    </message>
    <message>
        <source>No puzzle of size %1 was found for these chasers: try fewer of them</source>
        <translation>找不到适合这些追兵、大小为 %1 的谜题：请减少追兵</translation>
    </message>
    <message>
        <source>The Cloister</source>
        <translation>回廊</translation>
    </message>
    <message>
        <source>Wide walks and many ways out: room to learn fences.</source>
        <translation>路宽出口多，正好练习搭栅栏。</translation>
    </message>
    <message>
        <source>The Cheese Cellar</source>
        <translation>奶酪地窖</translation>
    </message>
    <message>
        <source>Run rings round the cheeses, and corner rats in the alcoves.</source>
        <translation>绕着奶酪兜圈子，把老鼠堵进壁龛。</translation>
    </message>
    <message>
        <source>Whiskers</source>
        <translation>猫胡须</translation>
    </message>
    <message>
        <source>The ears are dead ends, for rats and for you.</source>
        <translation>两只耳朵是死胡同，对老鼠、对你都一样。</translation>
    </message>
    <message>
        <source>The Whirlpool</source>
        <translation>漩涡</translation>
    </message>
    <message>
        <source>Two planks close a lane and send a chaser the long way round.</source>
        <translation>两块木板就能封住通道，让追兵绕远路。</translation>
    </message>
    <message>
        <source>The Pocket</source>
        <translation>口袋阵</translation>
    </message>
    <message>
        <source>A chaser that goes by sight never backs out of a pocket.</source>
        <translation>只凭视线的追兵，进了口袋就不会退出来。</translation>
    </message>
    <message>
        <source>Across First</source>
        <translation>先横后竖</translation>
    </message>
    <message>
        <source>This chaser moves across before it moves up or down.</source>
        <translation>这个追兵先横着走，再竖着走。</translation>
    </message>
    <message>
        <source>Watertight</source>
        <translation>滴水不漏</translation>
    </message>
    <message>
        <source>No chaser slips between walls that touch at a corner.</source>
        <translation>两堵墙只要角碰角，追兵就钻不过去。</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>耐心</translation>
    </message>
    <message>
        <source>Sometimes the best move is to wait.</source>
        <translation>有时，等待才是最好的一步。</translation>
    </message>
    <message>
        <source>The Feint</source>
        <translation>声东击西</translation>
    </message>
    <message>
        <source>An ambusher aims ahead of you: set off one way, then take the other.</source>
        <translation>伏击者瞄准你的前方：先朝一边走，再改走另一边。</translation>
    </message>
    <message>
        <source>The Roundabout</source>
        <translation>环岛</translation>
    </message>
    <message>
        <source>A chaser that knows the way cannot be trapped, so get it behind you.</source>
        <translation>认路的追兵困不住，那就把它甩在身后。</translation>
    </message>
    <message>
        <source>Two Become One</source>
        <translation>合二为一</translation>
    </message>
    <message>
        <source>Two chasers of a kind that meet on one cell never part again.</source>
        <translation>两个同类追兵一旦走到同一格，就再也不会分开。</translation>
    </message>
    <message>
        <source>The Odd Couple</source>
        <translation>欢喜冤家</translation>
    </message>
    <message>
        <source>They think differently, but one room can hold them both.</source>
        <translation>它们想法不同，但一个房间就能把两个都困住。</translation>
    </message>
    <message>
        <source>%1: cannot be read: %2</source>
        <translation>%1：无法读取：%2</translation>
    </message>
    <message>
        <source>%1: the file is larger than %2 MiB</source>
        <translation>%1：文件超过 %2 MiB</translation>
    </message>
    <message>
        <source>%1: cannot be saved: %2</source>
        <translation>%1：无法保存：%2</translation>
    </message>
    <message>
        <source>This code is for a map file: open that map, then paste the code again</source>
        <translation>此代码对应一个地图文件：请先打开该地图，再重新粘贴代码</translation>
    </message>
    <message>
        <source>“%1” is not a game code; one looks like hunt-4821-L3</source>
        <translation>“%1”不是游戏代码；代码形如 hunt-4821-L3</translation>
    </message>
    <message>
        <source>%1: it is from a newer Gridchase (format version %2; this one reads %3), and was left as it is</source>
        <translation>%1：来自更新版本的 Gridchase（格式版本为 %2，本程序支持 %3），未作改动</translation>
    </message>
    <message>
        <source>“%1” is missing or not valid</source>
        <translation>“%1”缺失或无效</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3</source>
        <translation>“%1”必须是 %2 到 %3 的整数</translation>
    </message>
    <message>
        <source>“%1” must be a list of %2 to %3 items</source>
        <translation>“%1”必须是包含 %2 到 %3 项的列表</translation>
    </message>
    <message>
        <source>it is cut short or not JSON (%1 at byte %2)</source>
        <translation>内容不完整或不是 JSON（第 %2 字节处：%1）</translation>
    </message>
    <message>
        <source>it is not a “%1” file</source>
        <translation>不是“%1”文件</translation>
    </message>
    <message>
        <source>there is no map in the file</source>
        <translation>文件中没有地图</translation>
    </message>
    <message>
        <source>a side is over %1 cells</source>
        <translation>边长超过 %1 格</translation>
    </message>
    <message>
        <source>over %1 comment lines</source>
        <translation>注释超过 %1 行</translation>
    </message>
    <message>
        <source>a Moving AI map needs a “%1” line here</source>
        <translation>Moving AI 地图在此处需要一行“%1”</translation>
    </message>
    <message>
        <source>%1 must be from 1 to %2, not “%3”</source>
        <translation>%1 必须在 1 到 %2 之间，不能是“%3”</translation>
    </message>
    <message>
        <source>the type “%1” is not supported, only “octile”</source>
        <translation>不支持类型“%1”，仅支持“octile”</translation>
    </message>
    <message>
        <source>the height is given as %1, but the rows number %2</source>
        <translation>声明的高度为 %1，但实际有 %2 行</translation>
    </message>
    <message>
        <source>the width is given as %1, but this row has a length of %2</source>
        <translation>声明的宽度为 %1，但此行长度为 %2</translation>
    </message>
    <message>
        <source>the map is all wall</source>
        <translation>地图上全是墙</translation>
    </message>
    <message>
        <source>unknown character “%1” (U+%2); this format has %3</source>
        <translation>未知字符“%1”（U+%2）；此格式可用的字符为 %3</translation>
    </message>
    <message>
        <source>a second cat; a map has at most one</source>
        <translation>出现了第二只猫；每张地图最多一只</translation>
    </message>
    <message>
        <source>a second exit; a map has at most one</source>
        <translation>出现了第二个出口；每张地图最多一个</translation>
    </message>
    <message>
        <source>“.lay” stands for another format; end the name with “.grid”</source>
        <translation>“.lay”表示另一种格式；文件名请以“.grid”结尾</translation>
    </message>
    <message>
        <source>it would be too large to load</source>
        <translation>文件会大到无法载入</translation>
    </message>
    <message>
        <source>a piece stands in the wall at %1</source>
        <translation>有棋子位于 %1 的墙中</translation>
    </message>
    <message>
        <source>“%1” does not fit the rest of the game</source>
        <translation>“%1”与游戏的其余数据不符</translation>
    </message>
    <message>
        <source>A map holds at most %1 rats, %2 chasers and %3 fish</source>
        <translation>每张地图最多容纳 %1 只老鼠、%2 个追兵和 %3 条鱼</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>幽灵</translation>
    </message>
    <message>
        <source>Collect the fish while a ghost closes in.</source>
        <translation>幽灵步步逼近，快把鱼收齐。</translation>
    </message>
    <message>
        <source>Collect every fish to win the level. The ghost moves across first, then up or down, and gets faster with each level. You have one life. Walls stop it, so keep one between you.</source>
        <translation>收齐所有的鱼即可过关。幽灵先横着走，再竖着走，而且一关比一关快。你只有一条命。墙能挡住它，所以要始终和它隔着一堵墙。</translation>
    </message>
    <message>
        <source>Hunt</source>
        <translation>狩猎</translation>
    </message>
    <message>
        <source>Eat the rats, dodge the chasers, throw up fences.</source>
        <translation>吃老鼠，躲追兵，搭栅栏。</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>画线</translation>
    </message>
    <message>
        <source>See how a line is drawn, and make maps of your own.</source>
        <translation>看直线如何画成，制作自己的地图。</translation>
    </message>
    <message>
        <source>Put points 1 and 2 on the board, with the brush or the mouse, and turn the line between them into wall. The slider shows how each cell of the line is found. The other tools draw walls and place pieces, and you can play the map in any mode.</source>
        <translation>用画笔或鼠标在棋盘上放置点 1 和点 2，再把两点间的线变成墙。滑块会演示线上的每一格是如何算出的。其他工具可以画墙、放棋子，画好的地图可在任意模式中游玩。</translation>
    </message>
    <message>
        <source>Pursuit</source>
        <translation>追逐</translation>
    </message>
    <message>
        <source>A puzzle: lure the chaser behind a wall, then escape.</source>
        <translation>解谜：把追兵引到墙后，再脱身。</translation>
    </message>
    <message>
        <source>Rats</source>
        <translation>老鼠</translation>
    </message>
    <message>
        <source>Catch five rats or ten thousand, against the clock.</source>
        <translation>限时捉老鼠，五只一万只都行。</translation>
    </message>
    <message>
        <source>Eat every rat before the time runs out. Only your mouth eats: a rat that runs into your side or back bounces off. Every second rat is wary and flees when you come within three cells. Rats gain speed faster than you do, so in later levels corner them or lie in wait.</source>
        <translation>在时间耗尽前吃光老鼠。只有嘴才能吃到：撞到你侧面或背后的老鼠会被弹开。每两只老鼠中有一只很机警，你进入三格以内它就会逃跑。老鼠提速比你快，所以到后面的关卡要把它们逼进角落，或者守株待兔。</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>迷墙</translation>
    </message>
    <message>
        <source>Find the shortest way through a maze to the fish.</source>
        <translation>走最短的路，穿过迷宫找到鱼。</translation>
    </message>
    <message>
        <source>Walk to the fish, with the keys or by clicking a cell. Nothing chases you. Par is the fewest steps possible, and undo is unlimited.</source>
        <translation>用按键或点击格子走到鱼那里。没有谁会追你。“最少”是可能的最少步数，撤销次数不限。</translation>
    </message>
    <message>
        <source>%1 must be one of %2, not “%3”</source>
        <translation>%1 必须是 %2 之一，不能是“%3”</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not “%4”</source>
        <translation>%1 必须是 %2 到 %3 的整数，不能是“%4”</translation>
    </message>
    <message>
        <source>size must be like 31x21, with sides from %1 to %2, not “%3”</source>
        <translation>size 必须形如 31x21，边长为 %1 到 %2，不能是“%3”</translation>
    </message>
    <message>
        <source>there can be at most %1 chasers</source>
        <translation>追兵最多 %1 个</translation>
    </message>
    <message>
        <source>A side must be from 1 to %1 cells</source>
        <translation>边长必须为 1 到 %1 格</translation>
    </message>
    <message>
        <source>No planks left: they come back when a fence crumbles</source>
        <translation>木板用完了：栅栏倒塌后会返还</translation>
    </message>
    <message>
        <source>A fence needs free floor</source>
        <translation>栅栏只能搭在空地上</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>游戏已结束</translation>
    </message>
    <message>
        <source>Play has stopped until you continue</source>
        <translation>游戏已停下，等你继续</translation>
    </message>
    <message>
        <source>%1 is outside the board</source>
        <translation>%1 在棋盘之外</translation>
    </message>
    <message>
        <source>That is not possible in %1</source>
        <translation>“%1”模式下不能这样做</translation>
    </message>
    <message>
        <source>%1: the cat is walled in, which leaves no room to play %2</source>
        <translation>%1：猫被墙围住了，没有空间玩“%2”模式</translation>
    </message>
    <message>
        <source>There is nothing to continue from</source>
        <translation>没有可继续的内容</translation>
    </message>
    <message>
        <source>There is nothing to undo</source>
        <translation>没有可撤销的操作</translation>
    </message>
    <message>
        <source>There is nothing to redo</source>
        <translation>没有可重做的操作</translation>
    </message>
    <message>
        <source>another Gridchase is using it</source>
        <translation>另一个 Gridchase 正在使用它</translation>
    </message>
    <message>
        <source>%1. The file was left as it is.</source>
        <translation>%1。文件未作改动。</translation>
    </message>
    <message>
        <source>%1. The file was set aside as %2.</source>
        <translation>%1。文件已改名为 %2 保留。</translation>
    </message>
    <message>
        <source>Aims ahead of the cat to cut it off, then pounces.</source>
        <translation>瞄准猫的前方拦截，然后猛扑。</translation>
    </message>
    <message>
        <source>Moves across first, then up or down.</source>
        <translation>先横着走，再竖着走。</translation>
    </message>
    <message>
        <source>Takes a shortest route around every wall.</source>
        <translation>沿最短路线绕过所有的墙。</translation>
    </message>
    <message>
        <source>Heads straight at the cat, and sticks behind walls.</source>
        <translation>直冲向猫，会卡在墙后。</translation>
    </message>
    <message>
        <source>Chasers</source>
        <translation>追兵</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>辅助</translation>
    </message>
    <message>
        <source>A run that uses a hint, a rewind, slow speed or a change of settings is marked as assisted, and stays out of the high scores.</source>
        <translation>用过提示、回退、慢速或中途更改设置的一局会标记为“辅助”，不计入排行榜。</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Second key</source>
        <translation>备用按键</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Restore all</source>
        <translation>全部还原</translation>
    </message>
    <message>
        <source>Reduced motion: no gliding, no sparks</source>
        <translation>减少动效：无滑动、无火花</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>This build has no sound.</source>
        <translation>此版本没有声音。</translation>
    </message>
    <message>
        <source>Look and sound</source>
        <translation>外观与声音</translation>
    </message>
    <message>
        <source>Play it again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Usual options</source>
        <translation>默认选项</translation>
    </message>
    <message>
        <source>Highest level reached: %1</source>
        <translation>到达的最高关卡：%1</translation>
    </message>
    <message>
        <source>Moves / par</source>
        <translation>步数 / 最少</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Settings for %1</source>
        <translation>“%1”设置</translation>
    </message>
    <message>
        <source>Choose the chasers</source>
        <translation>自选追兵</translation>
    </message>
    <message>
        <source>Board size</source>
        <translation>棋盘大小</translation>
    </message>
    <message>
        <source>Start every game with this seed</source>
        <translation>每局都使用此种子</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Pieces that the map places stay as it has them.</source>
        <translation>地图自带的棋子保持原样。</translation>
    </message>
    <message>
        <source>A change starts the level anew and marks this run as assisted.</source>
        <translation>更改后本关将重新开始，本局会标记为“辅助”。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>arrives</source>
        <translation>到达</translation>
    </message>
    <message>
        <source>stuck</source>
        <translation>卡住</translation>
    </message>
    <message>
        <source>still going</source>
        <translation>仍在追</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解法</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Back to the drawing</source>
        <translation>返回绘图</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Game speed</source>
        <translation>游戏速度</translation>
    </message>
    <message>
        <source>The points are in one cell, so the line is empty.</source>
        <translation>两点在同一格，所以这条线是空的。</translation>
    </message>
    <message>
        <source>Rounded, that is the cell %1.</source>
        <translation>四舍五入后是格子 %1。</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>编辑器</translation>
    </message>
    <message>
        <source>Point 1 becomes wall too</source>
        <translation>点 1 也变成墙</translation>
    </message>
    <message>
        <source>Turn the line into wall</source>
        <translation>把线变成墙</translation>
    </message>
    <message>
        <source>k, the distance along the line</source>
        <translation>k，沿线的距离</translation>
    </message>
    <message>
        <source>Play this map in</source>
        <translation>玩此地图的模式</translation>
    </message>
    <message>
        <source>Cancel the search</source>
        <translation>取消搜索</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>Unknown: the search was cancelled</source>
        <translation>未知：搜索已取消</translation>
    </message>
    <message>
        <source>Out of the cat&apos;s reach, ringed in red: %1</source>
        <translation>猫到不了的棋子（红圈标出）：%1</translation>
    </message>
    <message>
        <source>The puzzle can be solved. Par: %1</source>
        <translation>此谜题有解。最少步数：%1</translation>
    </message>
    <message>
        <source>The puzzle cannot be solved.</source>
        <translation>此谜题无解。</translation>
    </message>
    <message>
        <source>Unknown: the search reached its cap</source>
        <translation>未知：搜索已达上限</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>High score: place %1</source>
        <translation>上榜：第 %1 名</translation>
    </message>
    <message>
        <source>Your best on this puzzle</source>
        <translation>你在此谜题的最佳成绩</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>画笔</translation>
    </message>
    <message>
        <source>Point 1</source>
        <translation>点 1</translation>
    </message>
    <message>
        <source>Point 2</source>
        <translation>点 2</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>最少</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>生命</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>鱼</translation>
    </message>
    <message>
        <source>Planks</source>
        <translation>木板</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>This map has no exit, so there is nothing to solve</source>
        <translation>此地图没有出口，无需求解</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>得分：%1</translation>
    </message>
    <message>
        <source>You have won the game!</source>
        <translation>恭喜通关！</translation>
    </message>
    <message>
        <source>Level %1 complete</source>
        <translation>第 %1 关完成</translation>
    </message>
    <message>
        <source>Moves: %1 · Fewest possible: %2</source>
        <translation>步数：%1 · 最少步数：%2</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>步数：%1</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>完美！</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已解开</translation>
    </message>
    <message>
        <source>Caught!</source>
        <translation>被抓住了！</translation>
    </message>
    <message>
        <source>%1 takes the move back</source>
        <translation>按 %1 撤销这一步</translation>
    </message>
    <message>
        <source>Lives left: %1</source>
        <translation>剩余生命：%1</translation>
    </message>
    <message>
        <source>Out of time · Score: %1</source>
        <translation>时间到 · 得分：%1</translation>
    </message>
    <message>
        <source>GAME OVER</source>
        <translation>游戏结束</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>The board lost the keyboard focus</source>
        <translation>棋盘失去了键盘焦点</translation>
    </message>
    <message>
        <source>Only your mouth eats: face a rat, or run into it.</source>
        <translation>只有嘴才能吃到：面朝老鼠，或者冲上去。</translation>
    </message>
    <message>
        <source>A fence soon crumbles and returns its planks. Pen a rat in for extra points.</source>
        <translation>栅栏很快会倒塌并返还木板。围住老鼠可额外得分。</translation>
    </message>
    <message>
        <source>A chaser is near! Drag the mouse across its way to build a fence, or press %1 to drop one behind you.</source>
        <translation>追兵靠近了！在它的去路上拖动鼠标搭起栅栏，或按 %1 在身后放一道。</translation>
    </message>
    <message>
        <source>You are faster than it is: hold a key down and keep moving.</source>
        <translation>你比它快：按住按键，别停下。</translation>
    </message>
    <message>
        <source>Wary rats flee when you come near. Drive them into a corner.</source>
        <translation>机警的老鼠见你靠近就逃。把它们赶进角落。</translation>
    </message>
    <message>
        <source>Quick catches in a row multiply your points.</source>
        <translation>快速连吃可让得分加倍。</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>铅笔</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>猫</translation>
    </message>
    <message>
        <source>Rat</source>
        <translation>老鼠</translation>
    </message>
    <message>
        <source>Wary rat</source>
        <translation>机警鼠</translation>
    </message>
    <message>
        <source>Chaser</source>
        <translation>追兵</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>出口</translation>
    </message>
    <message>
        <source>Not while the game is paused</source>
        <translation>暂停时不能这样做</translation>
    </message>
    <message>
        <source>Press an arrow key to start.</source>
        <translation>按方向键开始。</translation>
    </message>
    <message>
        <source>Press %1, %2, %3 or %4 to start.</source>
        <translation>按 %1、%2、%3 或 %4 开始。</translation>
    </message>
    <message>
        <source>%1: new game · %2: same board again · %3: watch again · %4: start page</source>
        <translation>%1：新游戏 · %2：重玩此棋盘 · %3：回放 · %4：首页</translation>
    </message>
    <message>
        <source>%1: go on · %2: watch again</source>
        <translation>%1：继续 · %2：回放</translation>
    </message>
    <message>
        <source>%1 or a move key: go on · %2: single step · %3: scrub back</source>
        <translation>%1 或移动键：继续 · %2：单步 · %3：回退</translation>
    </message>
    <message>
        <source>Searching… %1 cancels.</source>
        <translation>正在搜索… 按 %1 取消。</translation>
    </message>
    <message>
        <source>%1: go on · %2: same board again</source>
        <translation>%1：继续 · %2：重玩此棋盘</translation>
    </message>
    <message>
        <source>This can no longer be won: undo 1 move.</source>
        <translation>已经无法获胜：请撤销 1 步。</translation>
    </message>
    <message>
        <source>This can no longer be won: undo %1 moves.</source>
        <translation>已经无法获胜：请撤销 %1 步。</translation>
    </message>
    <message>
        <source>This map cannot be won.</source>
        <translation>此地图无法获胜。</translation>
    </message>
    <message>
        <source>%1: undo · %2: watch again</source>
        <translation>%1：撤销 · %2：回放</translation>
    </message>
    <message>
        <source>This map has no exit: stay free for as long as you can. %1 waits a turn.</source>
        <translation>此地图没有出口：尽量撑久一点。按 %1 等待一回合。</translation>
    </message>
    <message>
        <source>Drag out a line, or move the brush and press %1 and %2. %3 turns the line into wall.</source>
        <translation>拖出一条线，或移动画笔并按 %1 和 %2。按 %3 把线变成墙。</translation>
    </message>
    <message>
        <source>Click or drag on the board, or move the brush and press %1.</source>
        <translation>在棋盘上点击或拖动，或移动画笔并按 %1。</translation>
    </message>
    <message>
        <source>Every strategy races after a standing cat. Click another start, or press %1 to end.</source>
        <translation>各策略竞相追赶一只不动的猫。点击可换起点，按 %1 结束。</translation>
    </message>
    <message>
        <source>Replay · %1: play on from here · %2: back to now</source>
        <translation>回放 · %1：从这里接着玩 · %2：回到当前</translation>
    </message>
    <message>
        <source>Looking back · %1: play on from here · %2: back to now</source>
        <translation>回看 · %1：从这里接着玩 · %2：回到当前</translation>
    </message>
    <message>
        <source>It has caught the cat.</source>
        <translation>它已抓住猫。</translation>
    </message>
    <message>
        <source>A race needs its start and the cat on the floor</source>
        <translation>赛跑的起点和猫都必须在空地上</translation>
    </message>
    <message>
        <source>The cat cannot get there</source>
        <translation>猫到不了那里</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>向上移动</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>向下移动</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>向左移动</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>向右移动</translation>
    </message>
    <message>
        <source>Drop a fence, wait a turn, or use the tool</source>
        <translation>放栅栏、等待一回合或使用工具</translation>
    </message>
    <message>
        <source>Go on, or draw the line</source>
        <translation>继续或画线</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>新棋盘</translation>
    </message>
    <message>
        <source>Retry this board</source>
        <translation>重玩此棋盘</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Show the solution</source>
        <translation>显示解法</translation>
    </message>
    <message>
        <source>Single step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>减速</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>Scrub back</source>
        <translation>回退</translation>
    </message>
    <message>
        <source>Scrub forward</source>
        <translation>前进</translation>
    </message>
    <message>
        <source>Instant replay</source>
        <translation>即时回放</translation>
    </message>
    <message>
        <source>See the chase</source>
        <translation>追逐分析</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>足迹</translation>
    </message>
    <message>
        <source>Lines of sight</source>
        <translation>视线</translation>
    </message>
    <message>
        <source>Targets and routes</source>
        <translation>目标与路线</translation>
    </message>
    <message>
        <source>Distance heat map</source>
        <translation>距离热力图</translation>
    </message>
    <message>
        <source>Alarm zone and mouth</source>
        <translation>警戒区与嘴</translation>
    </message>
    <message>
        <source>Select the next chaser</source>
        <translation>选择下一个追兵</translation>
    </message>
    <message>
        <source>Race the strategies</source>
        <translation>策略赛跑</translation>
    </message>
    <message>
        <source>Next tool</source>
        <translation>下一个工具</translation>
    </message>
    <message>
        <source>Resize the map…</source>
        <translation>调整地图大小…</translation>
    </message>
    <message>
        <source>Clear the map</source>
        <translation>清空地图</translation>
    </message>
    <message>
        <source>Edit this map</source>
        <translation>编辑此地图</translation>
    </message>
    <message>
        <source>Play this map</source>
        <translation>玩此地图</translation>
    </message>
    <message>
        <source>Open map…</source>
        <translation>打开地图…</translation>
    </message>
    <message>
        <source>Save map</source>
        <translation>保存地图</translation>
    </message>
    <message>
        <source>Save map as…</source>
        <translation>地图另存为…</translation>
    </message>
    <message>
        <source>Export picture…</source>
        <translation>导出图片…</translation>
    </message>
    <message>
        <source>Save game…</source>
        <translation>保存游戏…</translation>
    </message>
    <message>
        <source>Load game…</source>
        <translation>载入游戏…</translation>
    </message>
    <message>
        <source>Copy game code</source>
        <translation>复制游戏代码</translation>
    </message>
    <message>
        <source>Paste game code</source>
        <translation>粘贴游戏代码</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Whole board</source>
        <translation>整个棋盘</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>静音</translation>
    </message>
    <message>
        <source>High scores</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>Game settings…</source>
        <translation>游戏设置…</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>首选项…</translation>
    </message>
    <message>
        <source>Rules and keys</source>
        <translation>规则与按键</translation>
    </message>
    <message>
        <source>About Gridchase</source>
        <translation>关于 Gridchase</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>%1 is the key for both “%2” and “%3”</source>
        <translation>%1 同时是“%2”和“%3”的按键</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Where each chaser has been.</source>
        <translation>每个追兵走过的地方。</translation>
    </message>
    <message>
        <source>Straight to the cat; dotted past a wall.</source>
        <translation>直指向猫；穿墙之后为虚线。</translation>
    </message>
    <message>
        <source>Route length to the cat, from near (red) to far (blue). Zoom in for numbers.</source>
        <translation>到猫的路线长度，从近（红）到远（蓝）。放大可看到数字。</translation>
    </message>
    <message>
        <source>Wary rats flee inside the frame. The filled cell is the mouth.</source>
        <translation>机警的老鼠进入框内就会逃跑。实心格是嘴。</translation>
    </message>
    <message>
        <source>the disk is full or the folder is read-only</source>
        <translation>磁盘已满或文件夹为只读</translation>
    </message>
    <message>
        <source>Follow the desktop</source>
        <translation>跟随桌面</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>复古</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Your drawing has not been saved. Save it?</source>
        <translation>绘图尚未保存。要保存吗？</translation>
    </message>
    <message>
        <source>%1: pieces out of the cat&apos;s reach: %2</source>
        <translation>%1：猫到不了的棋子：%2</translation>
    </message>
    <message>
        <source>%1 (unsaved)</source>
        <translation>%1（未保存）</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新游戏</translation>
    </message>
    <message>
        <source>Mo&amp;ve</source>
        <translation>行动(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Maps</source>
        <translation>地图(&amp;M)</translation>
    </message>
    <message>
        <source>Arenas</source>
        <translation>竞技场</translation>
    </message>
    <message>
        <source>V&amp;iew</source>
        <translation>视图(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>设置(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>%1 plays · %2 quits</source>
        <translation>%1：开始 · %2：退出</translation>
    </message>
    <message>
        <source>Continue drawing</source>
        <translation>继续绘图</translation>
    </message>
    <message>
        <source>Continue %1, level %2</source>
        <translation>继续“%1”第 %2 关</translation>
    </message>
    <message>
        <source>Copied %1. Paste it into Gridchase to get this board.</source>
        <translation>已复制 %1。粘贴到 Gridchase 即可得到此棋盘。</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>游戏存档</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>A cat on a grid, and chasers that show how they think.</source>
        <translation>方格上的一只猫，和一群把思路亮给你看的追兵。</translation>
    </message>
    <message>
        <source>The translations are model-translated.</source>
        <translation>译文由模型翻译。</translation>
    </message>
    <message>
        <source>Eat every rat to win the level; only your mouth eats. Being caught costs one of your three lives. Drag with the mouse, or click two cells, to build a fence: it costs one plank a cell and gives them back when it crumbles. Quick catches in a row multiply the score, and a rat penned in by a fence counts triple.</source>
        <translation>吃光老鼠即可过关；只有嘴才能吃到老鼠。你有三条命，被追兵抓到就少一条。拖动鼠标或点击两个格子即可搭栅栏：每格消耗一块木板，栅栏倒塌后返还。快速连吃可让得分加倍，被栅栏围住的老鼠算三倍分。</translation>
    </message>
    <message>
        <source>Or click one, and read under the board why it takes its next step.</source>
        <translation>也可以点击一个追兵，棋盘下方会说明它下一步为何这样走。</translation>
    </message>
    <message>
        <source>Costs %1 of %2 planks</source>
        <translation>消耗木板 %1 / %2</translation>
    </message>
    <message>
        <source>it has no “version” line, or is not in UTF-8</source>
        <translation>缺少“version”行，或不是 UTF-8 编码</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>To see how you were caught, press %1.</source>
        <translation>按 %1 看看你是怎么被抓到的。</translation>
    </message>
    <message>
        <source>Type your name, then press Enter.</source>
        <translation>输入你的名字，然后按 Enter。</translation>
    </message>
    <message>
        <source>Your unsaved drawing has been recovered: choose Lines to go on with it.</source>
        <translation>已恢复未保存的绘图：选择“画线”即可继续。</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>它不是普通文件</translation>
    </message>
    <message>
        <source>the disk is full, or the file has reached a limit on its size</source>
        <translation>磁盘已满，或文件已达到大小上限</translation>
    </message>
    <message>
        <source>a “key: value” line belongs above the rows</source>
        <translation>“键: 值”行应写在地图各行之前</translation>
    </message>
    <message>
        <source>only the first player is the cat; the others are taken as floor</source>
        <translation>只有第一个玩家是猫，其余按地面处理</translation>
    </message>
    <message>
        <source>the unknown letter “%1” is taken as floor</source>
        <translation>未知字符“%1”按地面处理</translation>
    </message>
    <message>
        <source>the type “%1” is read as “octile”</source>
        <translation>类型“%1”按“octile”读取</translation>
    </message>
    <message>
        <source>the height is given as %1, so the text from here on is left out</source>
        <translation>高度为 %1，因此此后的文本被忽略</translation>
    </message>
    <message>
        <source>it is from a newer Gridchase (format version %1; this one reads %2)</source>
        <translation>它来自更新的 Gridchase（格式版本 %1；本程序读取 %2）</translation>
    </message>
    <message>
        <source>“%1” is given twice</source>
        <translation>“%1”出现了两次</translation>
    </message>
    <message>
        <source>the key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>it needs revision %1 of the rules, from a newer Gridchase; this one has %2</source>
        <translation>它需要更新的 Gridchase 中的第 %1 版规则；本程序为第 %2 版</translation>
    </message>
    <message>
        <source>This map places its own rats</source>
        <translation>此地图自带老鼠</translation>
    </message>
    <message>
        <source>a recording holds at most %1 hours of game time</source>
        <translation>一份录像最多包含 %1 小时游戏时间</translation>
    </message>
    <message>
        <source>a recording holds at most %1 inputs</source>
        <translation>一份录像最多包含 %1 条输入</translation>
    </message>
    <message>
        <source>a recording holds at most %1 new boards and lives</source>
        <translation>一份录像最多包含 %1 个新棋盘和新生命</translation>
    </message>
    <message>
        <source>the option</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>“%1” is not a command, or has the wrong arguments</source>
        <translation>“%1”不是命令，或参数有误</translation>
    </message>
    <message>
        <source>“%1” has at most %2 characters</source>
        <translation>“%1”最多 %2 个字符</translation>
    </message>
    <message>
        <source>This map is to be solved without hints</source>
        <translation>此地图须在没有提示的情况下完成</translation>
    </message>
    <message>
        <source>the recording is too long to watch; --headless can still check it</source>
        <translation>录像太长，无法观看；仍可用 --headless 检查</translation>
    </message>
    <message>
        <source>Allow hints</source>
        <translation>允许提示</translation>
    </message>
    <message>
        <source>Shown under the board as play begins</source>
        <translation>游戏开始时显示在棋盘下方</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>About</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>%1. The recording ends here.</source>
        <translation>%1。录像到此结束。</translation>
    </message>
    <message>
        <source>%1 holds what came before this. The recording ends here.</source>
        <translation>%1 保存了此前的内容。录像到此结束。</translation>
    </message>
    <message>
        <source>Previous level</source>
        <translation>上一关</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>下一关</translation>
    </message>
    <message>
        <source>Map properties…</source>
        <translation>地图属性…</translation>
    </message>
    <message>
        <source>Save this run as a recording…</source>
        <translation>将本局保存为录像…</translation>
    </message>
    <message>
        <source>Watch a recording…</source>
        <translation>观看录像…</translation>
    </message>
    <message>
        <source>Move or click</source>
        <translation>移动或点击</translation>
    </message>
    <message>
        <source>The recording ends here · %1: watch it again · %2: start page</source>
        <translation>录像到此结束 · %1：再看一遍 · %2：首页</translation>
    </message>
    <message>
        <source>%1: pause</source>
        <translation>%1：暂停</translation>
    </message>
    <message>
        <source>%1: go on</source>
        <translation>%1：继续</translation>
    </message>
    <message>
        <source>%1, %2: scrub</source>
        <translation>%1、%2：回退、前进</translation>
    </message>
    <message>
        <source>%1, %2: other levels</source>
        <translation>%1、%2：其他关卡</translation>
    </message>
    <message>
        <source>%1: why this step?</source>
        <translation>%1：为何走这一步？</translation>
    </message>
    <message>
        <source>Put a cat on the map first</source>
        <translation>请先在地图上放一只猫</translation>
    </message>
    <message>
        <source>Recording · %1 of %2</source>
        <translation>录像 · %1/%2</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>录像</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>No choice</source>
        <translation>不指定</translation>
    </message>
    <message>
        <source>Paint over a chaser to change its strategy.</source>
        <translation>在追兵上再画一次即可更改其策略。</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>录像</translation>
    </message>
    <message>
        <source>%1 holds only the start of this run, which is longer than a recording can be</source>
        <translation>本局超出了录像的长度上限，%1 只保存了开头部分</translation>
    </message>
    <message>
        <source>Playing %1 through…</source>
        <translation>正在重演 %1…</translation>
    </message>
    <message>
        <source>%1: wait</source>
        <translation>%1：等待</translation>
    </message>
    <message>
        <source>%1: undo</source>
        <translation>%1：撤销</translation>
    </message>
    <message>
        <source>%1: hint</source>
        <translation>%1：提示</translation>
    </message>
    <message>
        <source>A game that is loaded from a file stays out too. Continue, on the start page, counts.</source>
        <translation>从文件载入的游戏同样不计入。首页的“继续”则计入。</translation>
    </message>
    <message>
        <source>That key only changes other keys, and cannot be used.</source>
        <translation>该键只用于修饰其他键，无法使用。</translation>
    </message>
    <message>
        <source>%1, from level %2</source>
        <translation>%1，从第 %2 关开始</translation>
    </message>
    <message>
        <source>Another Gridchase has taken over that game</source>
        <translation>该游戏已被另一个 Gridchase 接手</translation>
    </message>
    <message>
        <source>Unranked</source>
        <translation>不计排名</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>其他游戏</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 已存在。要替换吗？</translation>
    </message>
    <message>
        <source>Press %1 again to give up this game.</source>
        <translation>再按一次 %1 即放弃本局。</translation>
    </message>
    <message>
        <source>Press %1 again if this run may stay out of the high scores.</source>
        <translation>若本局可以不计入排行榜，请再按一次 %1。</translation>
    </message>
    <message>
        <source>it has been changed or removed meanwhile</source>
        <translation>它已被更改或删除</translation>
    </message>
    <message>
        <source>From a save</source>
        <translation>始于存档</translation>
    </message>
    <message>
        <source>Prop</source>
        <translation>摆设</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水</translation>
    </message>
    <message>
        <source>Cat flap</source>
        <translation>猫门</translation>
    </message>
    <message>
        <source>Rat gap</source>
        <translation>鼠缝</translation>
    </message>
    <message>
        <source>Gangway up</source>
        <translation>向上的跳板</translation>
    </message>
    <message>
        <source>Gangway down</source>
        <translation>向下的跳板</translation>
    </message>
    <message>
        <source>Gangway left</source>
        <translation>向左的跳板</translation>
    </message>
    <message>
        <source>Gangway right</source>
        <translation>向右的跳板</translation>
    </message>
    <message>
        <source>a second bell; a map has at most one</source>
        <translation>第二个铃铛；一张地图最多只有一个</translation>
    </message>
    <message>
        <source>A map holds at most %1 each of holes, cheeses and catnip</source>
        <translation>一张地图上的鼠洞、奶酪和猫薄荷各最多 %1 个</translation>
    </message>
    <message>
        <source>Rat hole</source>
        <translation>鼠洞</translation>
    </message>
    <message>
        <source>Cheese</source>
        <translation>奶酪</translation>
    </message>
    <message>
        <source>Catnip</source>
        <translation>猫薄荷</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>铃铛</translation>
    </message>
    <message>
        <source>Gnawer</source>
        <translation>啃咬鼠</translation>
    </message>
    <message>
        <source>Rat King</source>
        <translation>鼠王</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>厨房</translation>
    </message>
    <message>
        <source>Cellar</source>
        <translation>地窖</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>花园</translation>
    </message>
    <message>
        <source>Docks</source>
        <translation>码头</translation>
    </message>
    <message>
        <source>Rooftops</source>
        <translation>屋顶</translation>
    </message>
    <message>
        <source>%1 is played on boards of up to %2 cells a side</source>
        <translation>%1的棋盘每边最多 %2 格</translation>
    </message>
    <message>
        <source>there is no room around the cat for cheese, a hole and the chasers</source>
        <translation>猫的周围放不下奶酪、鼠洞和追兵</translation>
    </message>
    <message>
        <source>Roundup</source>
        <translation>围捕</translation>
    </message>
    <message>
        <source>Read the wave, close the pen, run in and feast.</source>
        <translation>看准鼠群，合上围栏，冲进去大吃一顿。</translation>
    </message>
    <message>
        <source>Rats come in waves to carry off your cheese; outlast them with some left. Drag with the mouse to build a fence. Shut rats into a small space that has no hole, hop in and feast: a pen of n pays 100 × n². A loose rat pays little and fills your mouth for a moment. Eating earns planks. Catnip turns the tables; the bell doubles your points and hurries the chasers. Two can play together: one runs with the keys while the other builds with the mouse.</source>
        <translation>老鼠会一波波来偷奶酪；坚持到最后并留住一些就算获胜。拖动鼠标搭栅栏。把老鼠关进没有鼠洞的小空间，再跳进去大吃：围住 n 只得 100 × n² 分。散鼠分数很低，还会让嘴暂时塞满。吃老鼠可得木板。猫薄荷能反守为攻；铃铛让得分加倍，也让追兵加速。可以两人合作：一人用键盘跑，另一人用鼠标搭栅栏。</translation>
    </message>
    <message>
        <source>Today&apos;s board</source>
        <translation>今日棋盘</translation>
    </message>
    <message>
        <source>Three minutes of Roundup, the same for everyone today.</source>
        <translation>三分钟围捕，今天人人同一局。</translation>
    </message>
    <message>
        <source>Roundup on a board that the date decides. Keep some cheese for three minutes, and score all you can: the sooner a wave is eaten, the sooner the next one comes. Each day has its own high scores.</source>
        <translation>在由日期决定的棋盘上围捕。守住奶酪三分钟并尽量得分：一波吃得越快，下一波来得越早。每天都有单独的高分榜。</translation>
    </message>
    <message>
        <source>No planks left: eat a rat, or wait a moment</source>
        <translation>木板用完了：吃只老鼠，或稍等片刻</translation>
    </message>
    <message>
        <source>no rat could carry the cheese at %1 to a hole</source>
        <translation>老鼠无法把 %1 的奶酪搬回鼠洞</translation>
    </message>
    <message>
        <source>the rats of the hole at %1 cannot get to any cheese</source>
        <translation>%1 鼠洞的老鼠到不了任何奶酪</translation>
    </message>
    <message>
        <source>Stitch the spider climbs over fences</source>
        <translation>蜘蛛阿织会爬过栅栏</translation>
    </message>
    <message>
        <source>Wisp the ghost drifts through fences, slowly</source>
        <translation>幽灵飘飘会慢慢穿过栅栏</translation>
    </message>
    <message>
        <source>Cuts off the cat&apos;s ways out, while the nearest closes in.</source>
        <translation>截断猫的退路，最近的一只则直接逼近。</translation>
    </message>
    <message>
        <source>Sly the fox goes round fences, and hunts in a pack</source>
        <translation>狐狸阿滑会绕过栅栏，还会成群围猎</translation>
    </message>
    <message>
        <source>Bruno the hound chews through fences</source>
        <translation>猎犬布鲁诺会咬穿栅栏</translation>
    </message>
    <message>
        <source>Blink the eye is blinded by a fence</source>
        <translation>独眼眨眨会被栅栏挡住视线</translation>
    </message>
    <message>
        <source>The cat is wild with catnip, so it runs away.</source>
        <translation>猫吃了猫薄荷正发狂，所以它逃跑了。</translation>
    </message>
    <message>
        <source>A fence hides the cat from it, so it stays.</source>
        <translation>栅栏挡住了猫，所以它原地不动。</translation>
    </message>
    <message>
        <source>It is dazed, and does no harm until it comes round.</source>
        <translation>它正在发晕，清醒之前不会伤人。</translation>
    </message>
    <message>
        <source>In Roundup, %1.</source>
        <translation>在围捕中，%1。</translation>
    </message>
    <message>
        <source>In Roundup, %1 and %2 place the two ends of a fence at the cat. To place them elsewhere, hold Shift and aim with the move keys.</source>
        <translation>在围捕中，%1 和 %2 把栅栏的两端放在猫的位置。要放在别处，请按住 Shift 并用移动键瞄准。</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>波次</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>音乐</translation>
    </message>
    <message>
        <source>%1 gives the usual waves, and %2 doubles them.</source>
        <translation>%1 为通常的鼠群规模，%2 为两倍。</translation>
    </message>
    <message>
        <source>Put point 1 of a line or fence</source>
        <translation>放置直线或栅栏的点 1</translation>
    </message>
    <message>
        <source>Put point 2 of a line or fence</source>
        <translation>放置直线或栅栏的点 2</translation>
    </message>
    <message>
        <source>The cheese is gone!</source>
        <translation>奶酪被偷光了！</translation>
    </message>
    <message>
        <source>Penned! Hop over your fence and feast, before it falls.</source>
        <translation>围住了！趁栅栏没倒，跳进去大吃吧。</translation>
    </message>
    <message>
        <source>A loose rat fills your mouth for a moment. Rats in a pen go down at once, and pay far more.</source>
        <translation>散鼠会让嘴暂时塞满。围住的老鼠一口一只，分数也高得多。</translation>
    </message>
    <message>
        <source>That wedge is lost. Catch a thief before it gets home!</source>
        <translation>这块奶酪丢了。要在小偷回洞前抓住它！</translation>
    </message>
    <message>
        <source>Catnip! Bowl the chasers over, and eat as fast as you like.</source>
        <translation>猫薄荷！撞翻追兵，想吃多快就吃多快。</translation>
    </message>
    <message>
        <source>The bell doubles your points, but the chasers hear it and hurry.</source>
        <translation>铃铛让得分加倍，但追兵听到后会加速。</translation>
    </message>
    <message>
        <source>Without the mouse: %1 drops a fence behind you, and %2 and %3 place the ends of a line.</source>
        <translation>不用鼠标也行：%1 在身后放栅栏，%2 和 %3 放置直线的两端。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Keep all the cheese</source>
        <translation>保住全部奶酪</translation>
    </message>
    <message>
        <source>Catches</source>
        <translation>捕获</translation>
    </message>
    <message>
        <source>Cheese left</source>
        <translation>剩余奶酪</translation>
    </message>
    <message>
        <source>You held out!</source>
        <translation>你守住了！</translation>
    </message>
    <message>
        <source>The Rat King is overthrown!</source>
        <translation>鼠王被推翻了！</translation>
    </message>
    <message>
        <source>From the kitchen to the rooftops, the cheese is safe. The end.
Go on, and every board from here is a new one.</source>
        <translation>从厨房到屋顶，奶酪都安全了。剧终。
继续玩下去，此后每张棋盘都是全新的。</translation>
    </message>
    <message>
        <source>It can be played in Roundup.</source>
        <translation>可以在围捕中游玩。</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>波次</translation>
    </message>
    <message>
        <source>Streak %1</source>
        <translation>连吃 %1</translation>
    </message>
    <message>
        <source>Its way if the cat stood still. A ring is its target, a cross is where it sticks. Against a pack, the cells that the cat can reach first are tinted.</source>
        <translation>猫不动时它会走的路线。圆圈是目标，叉号是它卡住的地方。面对成群围猎时，猫能抢先到达的格子会着色。</translation>
    </message>
    <message>
        <source>Empty pen</source>
        <translation>空围栏</translation>
    </message>
    <message>
        <source>Pen of %1: +%2</source>
        <translation>围住 %1 只：+%2</translation>
    </message>
    <message>
        <source>The Pantry</source>
        <translation>食品间</translation>
    </message>
    <message>
        <source>Let the rats run into the pantry, then drag a fence across its door.</source>
        <translation>等老鼠跑进食品间，再拖出一道栅栏封住门口。</translation>
    </message>
    <message>
        <source>The Long Hall</source>
        <translation>长走廊</translation>
    </message>
    <message>
        <source>Round the Table</source>
        <translation>绕着餐桌</translation>
    </message>
    <message>
        <source>Rats go round a fence, so one line sends them the long way.</source>
        <translation>老鼠会绕开栅栏，一道线就能让它们走远路。</translation>
    </message>
    <message>
        <source>Bruno&apos;s Bowl</source>
        <translation>布鲁诺的饭碗</translation>
    </message>
    <message>
        <source>Bruno chews through any fence, so lead him away from your pens.</source>
        <translation>布鲁诺能咬穿任何栅栏，把他从围栏边引开。</translation>
    </message>
    <message>
        <source>Dinner Rush</source>
        <translation>晚餐高峰</translation>
    </message>
    <message>
        <source>Sharp Teeth</source>
        <translation>尖牙</translation>
    </message>
    <message>
        <source>Gnawers bite their way out. Be at the pen before you shut it.</source>
        <translation>啃咬鼠会咬出一条路。先赶到围栏边再合上它。</translation>
    </message>
    <message>
        <source>Barrel Rows</source>
        <translation>成排的木桶</translation>
    </message>
    <message>
        <source>Narrow rows take few planks, but mind the gaps between the barrels.</source>
        <translation>窄道省木板，但要当心木桶之间的空隙。</translation>
    </message>
    <message>
        <source>The Vault</source>
        <translation>地下宝库</translation>
    </message>
    <message>
        <source>Four doors, and a ghost that no fence will stop.</source>
        <translation>四扇门，还有一个栅栏挡不住的幽灵。</translation>
    </message>
    <message>
        <source>Bad Company</source>
        <translation>坏伙伴</translation>
    </message>
    <message>
        <source>A gnawer lets the others out with it, so eat the gnawers first.</source>
        <translation>啃咬鼠会把其他老鼠一起放走，先吃掉它们。</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>十字路口</translation>
    </message>
    <message>
        <source>The Cat Flap</source>
        <translation>猫门</translation>
    </message>
    <message>
        <source>Only you fit through a flap. Let everyone else go round.</source>
        <translation>只有你能钻猫门，让别人都绕路吧。</translation>
    </message>
    <message>
        <source>Flower Beds</source>
        <translation>花坛</translation>
    </message>
    <message>
        <source>Only rats fit through a gap, and one plank is enough to stop it up.</source>
        <translation>只有老鼠能钻缝，一块木板就能堵住。</translation>
    </message>
    <message>
        <source>The Hedge Maze</source>
        <translation>树篱迷宫</translation>
    </message>
    <message>
        <source>Stitch climbs your fences, and waits where you are going.</source>
        <translation>阿织会爬过栅栏，在你要去的地方等着。</translation>
    </message>
    <message>
        <source>Skittish</source>
        <translation>惊弓之鼠</translation>
    </message>
    <message>
        <source>Wary rats shy away from afar. Keep your distance until the pen is shut.</source>
        <translation>机警鼠老远就会躲开。围栏合上前别靠近。</translation>
    </message>
    <message>
        <source>Garden Party</source>
        <translation>花园聚会</translation>
    </message>
    <message>
        <source>Every kind of rat is invited, and each comes by its own path.</source>
        <translation>各种老鼠都受邀前来，而且各走各的路。</translation>
    </message>
    <message>
        <source>No Way Back</source>
        <translation>有去无回</translation>
    </message>
    <message>
        <source>A gangway runs one way, so one fence at the far end makes a pen.</source>
        <translation>跳板是单行的，在另一头搭一道栅栏就能围住。</translation>
    </message>
    <message>
        <source>Round Trip</source>
        <translation>一来一回</translation>
    </message>
    <message>
        <source>They come by one pier and leave by another. Catch them either way.</source>
        <translation>它们从一座栈桥来，从另一座走。来去都能抓。</translation>
    </message>
    <message>
        <source>Cargo</source>
        <translation>货场</translation>
    </message>
    <message>
        <source>No chaser sets foot on a gangway. Use them to get away.</source>
        <translation>追兵从不踏上跳板，用它们脱身。</translation>
    </message>
    <message>
        <source>Two Ships</source>
        <translation>两艘船</translation>
    </message>
    <message>
        <source>Both ships fill at once. Can you empty one before the other breaks open?</source>
        <translation>两艘船同时装满。你能在一艘被冲开前吃光另一艘吗？</translation>
    </message>
    <message>
        <source>High Tide</source>
        <translation>涨潮</translation>
    </message>
    <message>
        <source>The gangways run clockwise, and all other ways meet on one bridge.</source>
        <translation>跳板都是顺时针的，其余的路都汇到一座桥上。</translation>
    </message>
    <message>
        <source>The Pack</source>
        <translation>狐群</translation>
    </message>
    <message>
        <source>The foxes cut off your ways out. A fence makes them go round.</source>
        <translation>狐狸会截断你的退路。栅栏能逼它们绕道。</translation>
    </message>
    <message>
        <source>The Rat King</source>
        <translation>鼠王</translation>
    </message>
    <message>
        <source>He takes a whole cheese, and only a pen will hold him.</source>
        <translation>他一次搬走一整个奶酪，只有围栏才关得住他。</translation>
    </message>
    <message>
        <source>Chimney Pots</source>
        <translation>烟囱林</translation>
    </message>
    <message>
        <source>No wall runs far up here. Fence from stack to stack.</source>
        <translation>这里没有长墙，在烟囱之间搭栅栏吧。</translation>
    </message>
    <message>
        <source>The Royal Guard</source>
        <translation>御林军</translation>
    </message>
    <message>
        <source>Gnawers march with the King, to bite him free.</source>
        <translation>啃咬鼠护送着鼠王，随时咬开围栏救他。</translation>
    </message>
    <message>
        <source>The Coronation</source>
        <translation>加冕礼</translation>
    </message>
    <message>
        <source>Every rat in town is coming, and the King with them.</source>
        <translation>全城的老鼠都来了，鼠王也在其中。</translation>
    </message>
    <message>
        <source>Puzzle book</source>
        <translation>谜题集</translation>
    </message>
    <message>
        <source>By Sight</source>
        <translation>只凭视线</translation>
    </message>
    <message>
        <source>Other Minds</source>
        <translation>各有心思</translation>
    </message>
    <message>
        <source>Company</source>
        <translation>结伴而来</translation>
    </message>
    <message>
        <source>Flaps and Gangways</source>
        <translation>猫门与跳板</translation>
    </message>
    <message>
        <source>No planks left: undo takes one back</source>
        <translation>木板用完了：撤销可以收回一块</translation>
    </message>
    <message>
        <source>A plank goes on one free cell beside the cat</source>
        <translation>木板只能放在猫旁边的一个空格上</translation>
    </message>
    <message>
        <source>Reach the exit. After each of your moves every chaser takes one step; waiting, or walking into a wall, spends a turn too. The direct way rarely works, so lure the chasers behind walls. Par is the fewest moves that win, and undo is unlimited. Some puzzles have fish, which must all be eaten first, or planks: laying one beside the cat takes a turn, and it stays.</source>
        <translation>走到出口。你每走一步，每个追兵也走一步；等待或撞墙同样消耗一回合。直奔出口很少能成功，要把追兵引到墙后。“最少”是获胜所需的最少步数，撤销次数不限。有些谜题有鱼，必须先全部吃掉；有些有木板：在猫旁边放一块要花一回合，放下后不会消失。</translation>
    </message>
    <message>
        <source>It aims ahead of the cat, to cut it off.</source>
        <translation>它瞄准猫的前方，想把猫截住。</translation>
    </message>
    <message>
        <source>B is %1 ahead of the cat; the shortest way there is %2 long and starts with A.</source>
        <translation>B 在猫前方 %1 格；到那里的最短路线长 %2，第一步是 A。</translation>
    </message>
    <message>
        <source>The cat faces a wall, so it aims at the cat itself.</source>
        <translation>猫面对着墙，所以它直接瞄准猫。</translation>
    </message>
    <message>
        <source>The shortest way is %1 long and starts with A.</source>
        <translation>最短路线长 %1，第一步是 A。</translation>
    </message>
    <message>
        <source>The cat is near, so it pounces.</source>
        <translation>猫就在附近，所以它扑了过去。</translation>
    </message>
    <message>
        <source>The shortest way is %1 long, within its pounce of %2, and starts with A.</source>
        <translation>最短路线长 %1，在它 %2 格的扑击范围内，第一步是 A。</translation>
    </message>
    <message>
        <source>The cat is %1 across and %2 up or down.</source>
        <translation>猫横向相距 %1，纵向相距 %2。</translation>
    </message>
    <message>
        <source>It is stuck, since no step toward the cat is open.</source>
        <translation>它被卡住了，因为朝猫的每一步都不通。</translation>
    </message>
    <message>
        <source>It steps to A.</source>
        <translation>它走到 A。</translation>
    </message>
    <message>
        <source>It goes across first.</source>
        <translation>它先横着走。</translation>
    </message>
    <message>
        <source>It is in the cat&apos;s column, so it goes up or down.</source>
        <translation>它和猫在同一列，所以竖着走。</translation>
    </message>
    <message>
        <source>The way across is blocked, so it goes up or down.</source>
        <translation>横向被挡住了，所以它竖着走。</translation>
    </message>
    <message>
        <source>It is the nearest of the pack, so it closes in.</source>
        <translation>它是同伴中最近的，所以直接逼近。</translation>
    </message>
    <message>
        <source>It guards a way out while another closes in.</source>
        <translation>它守住一条退路，由同伴逼近。</translation>
    </message>
    <message>
        <source>The cat can reach %1 cells first, and no step would leave it fewer.</source>
        <translation>猫能抢先到达 %1 格，哪一步都不能让它更少。</translation>
    </message>
    <message>
        <source>It cuts off the cat&apos;s ways out while another closes in.</source>
        <translation>它截断猫的退路，由同伴逼近。</translation>
    </message>
    <message>
        <source>The cat can reach %1 cells first; the step to A leaves it %2, the fewest.</source>
        <translation>猫能抢先到达 %1 格；走到 A 后只剩 %2 格，是最少的。</translation>
    </message>
    <message>
        <source>It takes the shortest way to the cat.</source>
        <translation>它走通向猫的最短路线。</translation>
    </message>
    <message>
        <source>That way is %1 long, and the step to A leaves %2.</source>
        <translation>这条路线长 %1，走到 A 后还剩 %2。</translation>
    </message>
    <message>
        <source>No way leads to the cat, so it goes by sight.</source>
        <translation>没有路通向猫，所以它只凭视线走。</translation>
    </message>
    <message>
        <source>It heads straight at the cat.</source>
        <translation>它径直朝猫走去。</translation>
    </message>
    <message>
        <source>The cat is %1 away; one cell along that line is %2 across and %3 up or down, which rounds to A.</source>
        <translation>猫相距 %1；沿这条线走一格是横向 %2、纵向 %3，四舍五入就是 A。</translation>
    </message>
    <message>
        <source>Something is in its way, so it slides along.</source>
        <translation>有东西挡路，所以它贴着边滑过去。</translation>
    </message>
    <message>
        <source>The straight step to B is blocked; A is the open neighbour nearest the cat, %1 away instead of %2.</source>
        <translation>直走到 B 被挡住了；A 是离猫最近的相邻空格，距离从 %2 变为 %1。</translation>
    </message>
    <message>
        <source>It is stuck, since it never steps away from the cat.</source>
        <translation>它被卡住了，因为它从不远离猫。</translation>
    </message>
    <message>
        <source>The straight step to A is blocked, and no open neighbour is nearer the cat than %1.</source>
        <translation>直走到 A 被挡住了，也没有哪个相邻空格离猫比 %1 更近。</translation>
    </message>
    <message>
        <source>In a puzzle, point at a move to see how the chasers would answer it. Shift with a move key, or a right click, lays a plank.</source>
        <translation>在谜题中，把鼠标指向一步棋，就能看到追兵会怎样应对。按住 Shift 再按方向键，或单击右键，可以放木板。</translation>
    </message>
    <message>
        <source>Every fish must be eaten</source>
        <translation>必须吃掉所有的鱼</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>观看</translation>
    </message>
    <message>
        <source>Defaults</source>
        <translation>恢复默认</translation>
    </message>
    <message>
        <source>Rats: %1</source>
        <translation>老鼠：%1</translation>
    </message>
    <message>
        <source>From level %1</source>
        <translation>从第 %1 关开始</translation>
    </message>
    <message>
        <source>Planks: %1</source>
        <translation>木板：%1</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>种子 %1</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>最高 %1</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message>
        <source>Level %1 reached</source>
        <translation>已到第 %1 关</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>下一题：%1</translation>
    </message>
    <message>
        <source>Continue “%1”</source>
        <translation>继续“%1”</translation>
    </message>
    <message>
        <source>Continue the board of %1</source>
        <translation>继续 %1 的棋盘</translation>
    </message>
    <message>
        <source>%1 levels</source>
        <translation>%1 关</translation>
    </message>
    <message>
        <source>%1 puzzles</source>
        <translation>%1 道谜题</translation>
    </message>
    <message>
        <source>%1 of %2 stars</source>
        <translation>%1 / %2 颗星</translation>
    </message>
    <message>
        <source>%1 of %2 solved · %3 gold</source>
        <translation>已解 %1 / %2 · 金牌 %3</translation>
    </message>
    <message>
        <source>Next: level %1</source>
        <translation>下一关：第 %1 关</translation>
    </message>
    <message>
        <source>Continue level %1</source>
        <translation>继续第 %1 关</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>最少 %1</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>已过关</translation>
    </message>
    <message>
        <source>Start page</source>
        <translation>首页</translation>
    </message>
    <message>
        <source>Next to improve</source>
        <translation>下一个可提高的</translation>
    </message>
    <message>
        <source>Next unsolved</source>
        <translation>下一个未完成的</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新局</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>全部谜题</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>全部关卡</translation>
    </message>
    <message>
        <source>Leave the board</source>
        <translation>离开棋盘</translation>
    </message>
    <message>
        <source>Always show the timeline</source>
        <translation>始终显示时间轴</translation>
    </message>
    <message>
        <source>Lay a plank with the next move</source>
        <translation>下一步放木板</translation>
    </message>
    <message>
        <source>Levels of Roundup</source>
        <translation>“围捕”的关卡</translation>
    </message>
    <message>
        <source>The End</source>
        <translation>全书完</translation>
    </message>
    <message>
        <source>Solved in par</source>
        <translation>以最少步数解开</translation>
    </message>
    <message>
        <source>Solved in more moves</source>
        <translation>以更多步数解开</translation>
    </message>
    <message>
        <source>Solved with help</source>
        <translation>借助提示解开</translation>
    </message>
    <message>
        <source>Still to solve</source>
        <translation>尚未解开</translation>
    </message>
    <message>
        <source>Your gold medal stands.</source>
        <translation>你的金牌依然有效。</translation>
    </message>
    <message>
        <source>From tomorrow you can try for gold.</source>
        <translation>从明天起可以再争取金牌。</translation>
    </message>
    <message>
        <source>Drag the mouse to build a fence, or press %1 to drop one behind you.</source>
        <translation>拖动鼠标搭栅栏，或按 %1 在身后放下一道。</translation>
    </message>
    <message>
        <source>Shift+move or right click: plank</source>
        <translation>Shift+方向或右键：木板</translation>
    </message>
    <message>
        <source>A new chaser! %1</source>
        <translation>新追兵！%1</translation>
    </message>
    <message>
        <source>Plank</source>
        <translation>木板</translation>
    </message>
    <message>
        <source>Click a free cell beside the cat, or press a move key.</source>
        <translation>单击猫旁边的空格，或按一个方向键。</translation>
    </message>
    <message>
        <source>How the line is worked out</source>
        <translation>直线是怎样算出来的</translation>
    </message>
    <message>
        <source>A puzzle needs a cat, a chaser, and an exit or fish as its goal.</source>
        <translation>谜题需要猫、追兵，以及作为目标的出口或鱼。</translation>
    </message>
    <message>
        <source>The puzzle can be solved in %1 moves, and perhaps in fewer.</source>
        <translation>此谜题可用 %1 步解开，也许还能更少。</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>最近的文件</translation>
    </message>
    <message>
        <source>The Back Door</source>
        <translation>后门</translation>
    </message>
    <message>
        <source>Draw both out by the front, and come in by the flap.</source>
        <translation>把两个都从前面引出来，再从猫门进去。</translation>
    </message>
    <message>
        <source>The Last Bite</source>
        <translation>最后一口</translation>
    </message>
    <message>
        <source>The last fish wins at once, so save the one in the dead end.</source>
        <translation>吃到最后一条鱼立刻获胜，所以把死胡同里的那条留到最后。</translation>
    </message>
    <message>
        <source>Face the Wall</source>
        <translation>面壁</translation>
    </message>
    <message>
        <source>Walking into a wall turns you, and an ambusher believes the way you face.</source>
        <translation>撞墙会让你转身，而伏击者相信你面朝的方向。</translation>
    </message>
    <message>
        <source>Shut In</source>
        <translation>闭门不出</translation>
    </message>
    <message>
        <source>A chaser with no route to you goes by sight, and can then be lured aside.</source>
        <translation>追兵无路可到你身边时只凭视线走，这时就能把它引开。</translation>
    </message>
    <message>
        <source>The Carpenter</source>
        <translation>木匠</translation>
    </message>
    <message>
        <source>One plank makes the loop longer, and the other closes it behind you.</source>
        <translation>一块木板让圈子变长，另一块在你身后把它封上。</translation>
    </message>
    <message>
        <source>Cornered</source>
        <translation>逼入墙角</translation>
    </message>
    <message>
        <source>One fish lures you into a corner, and only a plank gets you out again.</source>
        <translation>一条鱼把你引进墙角，只有木板能让你脱身。</translation>
    </message>
    <message>
        <source>Cutting Corners</source>
        <translation>抄近路</translation>
    </message>
    <message>
        <source>It gains on you whenever it can cut a corner, so make your turns round walls.</source>
        <translation>它每抄一次近路就追近一些，所以要贴着墙拐弯。</translation>
    </message>
    <message>
        <source>The Courtyard</source>
        <translation>庭院</translation>
    </message>
    <message>
        <source>Bring all three out by one side of the courtyard, then go in by the other.</source>
        <translation>把三个都从庭院一侧引出来，再从另一侧进去。</translation>
    </message>
    <message>
        <source>The Long Road</source>
        <translation>远路</translation>
    </message>
    <message>
        <source>Stand facing the long way round, and the ambusher will leave its post to take it.</source>
        <translation>面朝远路站着，伏击者就会离开岗位去走那条路。</translation>
    </message>
    <message>
        <source>Divide and Rule</source>
        <translation>分而治之</translation>
    </message>
    <message>
        <source>Shut one away, and the other is no longer a pack.</source>
        <translation>隔开一个，另一个就不成群了。</translation>
    </message>
    <message>
        <source>Shut the Door</source>
        <translation>随手关门</translation>
    </message>
    <message>
        <source>Let it follow you in, then close the way behind you and leave it the long way back.</source>
        <translation>让它跟进来，再封住身后的路，让它绕远路回去。</translation>
    </message>
    <message>
        <source>Double Back</source>
        <translation>回马枪</translation>
    </message>
    <message>
        <source>It always takes the shorter side, so let it choose one and then use the other.</source>
        <translation>它总走较短的一边，所以让它先选，你再走另一边。</translation>
    </message>
    <message>
        <source>One Each</source>
        <translation>一人一块</translation>
    </message>
    <message>
        <source>One plank sends the first chaser the long way, and the other keeps out its partner.</source>
        <translation>一块木板让第一个追兵绕远路，另一块挡住它的同伴。</translation>
    </message>
    <message>
        <source>Not Yet</source>
        <translation>还不到时候</translation>
    </message>
    <message>
        <source>Until the fish is eaten the exit is plain floor, so run right over it.</source>
        <translation>鱼没吃掉之前，出口只是普通地面，直接跑过去就好。</translation>
    </message>
    <message>
        <source>The Empty Room</source>
        <translation>空房间</translation>
    </message>
    <message>
        <source>There is nothing here to run round until you build it.</source>
        <translation>这里没有东西可以绕，除非你自己造一个。</translation>
    </message>
    <message>
        <source>Fetch</source>
        <translation>引蛇出洞</translation>
    </message>
    <message>
        <source>Draw it away from the exit first, and only then lead it round the far pillar.</source>
        <translation>先把它从出口引开，再带它绕过远处的柱子。</translation>
    </message>
    <message>
        <source>Single File</source>
        <translation>鱼贯而行</translation>
    </message>
    <message>
        <source>Two chasers in a line behind you are no worse than one.</source>
        <translation>身后排成一列的两个追兵，并不比一个更可怕。</translation>
    </message>
    <message>
        <source>The Great Escape</source>
        <translation>大逃亡</translation>
    </message>
    <message>
        <source>Close the middle way, gather the pack on the far side, and run for the fish.</source>
        <translation>封住中路，把整群追兵聚到远端，再冲向那条鱼。</translation>
    </message>
    <message>
        <source>The Flanker</source>
        <translation>侧翼</translation>
    </message>
    <message>
        <source>One of a pack chases and the other cuts you off, even if it must leave the exit.</source>
        <translation>群猎时一个追赶，另一个拦截，哪怕要离开出口。</translation>
    </message>
    <message>
        <source>Only you fit through a flap, so let the chaser come round to you and then go back.</source>
        <translation>只有你能钻过猫门，所以等追兵绕过来，再钻回去。</translation>
    </message>
    <message>
        <source>The Extension</source>
        <translation>加长</translation>
    </message>
    <message>
        <source>Make a wall one cell longer, and it must follow you instead of cutting you off.</source>
        <translation>把墙加长一格，它就只能跟着你，没法拦截。</translation>
    </message>
    <message>
        <source>Marking Time</source>
        <translation>原地踏步</translation>
    </message>
    <message>
        <source>Step to and fro to keep one at bay until the other arrives, then slip through the flap.</source>
        <translation>来回踱步拖住一个，等另一个赶到，再从猫门溜走。</translation>
    </message>
    <message>
        <source>One Step Back</source>
        <translation>退一步</translation>
    </message>
    <message>
        <source>A step away from the exit draws the chaser out of your way.</source>
        <translation>朝远离出口的方向走一步，就能把追兵引开。</translation>
    </message>
    <message>
        <source>One Way</source>
        <translation>单行道</translation>
    </message>
    <message>
        <source>The gangway leads only one way, so take the chaser round to where it begins.</source>
        <translation>跳板只能单向通行，所以要把追兵带到它的起点那边。</translation>
    </message>
    <message>
        <source>One at a Time</source>
        <translation>各个击破</translation>
    </message>
    <message>
        <source>Leave one in the dead end before you deal with the other.</source>
        <translation>先把一个留在死胡同里，再对付另一个。</translation>
    </message>
    <message>
        <source>The Pincer</source>
        <translation>夹击</translation>
    </message>
    <message>
        <source>One follows and one comes to meet you, and the plank is for the second.</source>
        <translation>一个在后面追，一个迎面来，木板是留给后者的。</translation>
    </message>
    <message>
        <source>The First Plank</source>
        <translation>第一块木板</translation>
    </message>
    <message>
        <source>Lay a plank in its way, and slip past while it is stuck behind it.</source>
        <translation>在它的路上放一块木板，趁它被卡住时溜过去。</translation>
    </message>
    <message>
        <source>The Roadblock</source>
        <translation>路障</translation>
    </message>
    <message>
        <source>One is stuck already, and a plank will send the other round the wrong way.</source>
        <translation>一个已经卡住了，一块木板就能让另一个走错路。</translation>
    </message>
    <message>
        <source>Second Helping</source>
        <translation>再来一份</translation>
    </message>
    <message>
        <source>Take what is safe on the first lap, and come round again for the rest.</source>
        <translation>第一圈只吃安全的，再绕一圈吃剩下的。</translation>
    </message>
    <message>
        <source>Sideways</source>
        <translation>横穿</translation>
    </message>
    <message>
        <source>Cross the gangway sideways to draw the chaser down, then plank its way back up.</source>
        <translation>横穿跳板把追兵引下来，再用木板堵住它回去的路。</translation>
    </message>
    <message>
        <source>A Table for One</source>
        <translation>独享大餐</translation>
    </message>
    <message>
        <source>Get it stuck below the pillar, and you can start your meal in peace.</source>
        <translation>让它卡在柱子下方，你就能安心开饭了。</translation>
    </message>
    <message>
        <source>Buying Time</source>
        <translation>争取时间</translation>
    </message>
    <message>
        <source>Going in and out of a dead end takes a long lead, and a plank can buy it.</source>
        <translation>进出死胡同需要领先很多，一块木板就能换来。</translation>
    </message>
    <message>
        <source>Upstairs</source>
        <translation>上楼</translation>
    </message>
    <message>
        <source>Coax it up one row, and it will run beside you instead of into you.</source>
        <translation>把它哄上一行，它就会在你旁边跑，而不是撞上你。</translation>
    </message>
    <message>
        <source>A Motley Crew</source>
        <translation>杂牌军</translation>
    </message>
    <message>
        <source>Draw all three round the foot of the wall, and none is left to cut you off.</source>
        <translation>把三个都引过墙脚，就没有谁能拦截你了。</translation>
    </message>
    <message>
        <source>A loaded game earns only bronze.</source>
        <translation>读档的游戏只能得铜牌。</translation>
    </message>
    <message>
        <source>Your first move here gives up the game that you left. %1 goes back.</source>
        <translation>在这里走第一步，就会放弃你之前留下的那局。按 %1 返回。</translation>
    </message>
    <message>
        <source>Eat every fish, and then reach the exit.</source>
        <translation>吃掉所有的鱼，再走到出口。</translation>
    </message>
    <message>
        <source>Eat every fish.</source>
        <translation>吃掉所有的鱼。</translation>
    </message>
    <message>
        <source>A map cannot ask for remote chasers</source>
        <translation>地图不能指定远程追兵</translation>
    </message>
    <message>
        <source>a colour is #rrggbb or one of %1, not “%2”</source>
        <translation>颜色应为 #rrggbb 或 %1 之一，而不是“%2”</translation>
    </message>
    <message>
        <source>At most %1 cells can be marked</source>
        <translation>最多只能标记 %1 个格子</translation>
    </message>
    <message>
        <source>Chaser %1 must step first</source>
        <translation>追兵 %1 必须先走</translation>
    </message>
    <message>
        <source>Chaser %1 is not awaited</source>
        <translation>现在没有在等追兵 %1</translation>
    </message>
    <message>
        <source>Chaser %1 cannot step from %2 to %3: that cell is blocked, or one beside the diagonal is</source>
        <translation>追兵 %1 不能从 %2 走到 %3：该格或斜线旁的格子被挡住了</translation>
    </message>
    <message>
        <source>Goes where a program sends it.</source>
        <translation>程序让它去哪儿就去哪儿。</translation>
    </message>
    <message>
        <source>Bolt the robot is steered by a program</source>
        <translation>机器人博尔特由程序操控</translation>
    </message>
    <message>
        <source>The program has ended</source>
        <translation>程序已结束</translation>
    </message>
    <message>
        <source>%1: scrub back · %2: quit</source>
        <translation>%1：回看 · %2：退出</translation>
    </message>
    <message>
        <source>The program is looking ahead, until it forgets its snapshots.</source>
        <translation>程序正在推演，直到它丢弃所有快照。</translation>
    </message>
    <message>
        <source>%1: single step</source>
        <translation>%1：单步</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>The program plays the cat</source>
        <translation>猫由程序操控</translation>
    </message>
    <message>
        <source>This window is for a program&apos;s game: open another Gridchase for that</source>
        <translation>此窗口专用于程序的对局：请另开一个 Gridchase</translation>
    </message>
    <message>
        <source>A remote chaser needs a program: use --watch or --headless</source>
        <translation>远程追兵需要程序：请使用 --watch 或 --headless</translation>
    </message>
    <message>
        <source>this is a Moving AI scenario, a list of problems, and no map</source>
        <translation>这是 Moving AI 场景文件（问题列表），不是地图</translation>
    </message>
    <message>
        <source>the length must be a number such as 12.5, not “%1”</source>
        <translation>长度应为 12.5 这样的数字，而不是“%1”</translation>
    </message>
    <message>
        <source>a problem has nine columns: bucket, map, width, height, start x and y, goal x and y, and length</source>
        <translation>每个问题有九列：分组、地图、宽、高、起点 x 和 y、终点 x 和 y、长度</translation>
    </message>
    <message>
        <source>a scenario holds at most %1 problems</source>
        <translation>一个场景最多有 %1 个问题</translation>
    </message>
    <message>
        <source>all problems of a scenario must be on one map</source>
        <translation>一个场景的所有问题必须在同一张地图上</translation>
    </message>
    <message>
        <source>%1: its map, “%2”, is not beside it</source>
        <translation>%1：它的地图“%2”不在同一文件夹中</translation>
    </message>
    <message>
        <source>%1: there is no problem in the file</source>
        <translation>%1：文件中没有任何问题条目</translation>
    </message>
    <message>
        <source>%1 is for a map of %2, but %3 is %4</source>
        <translation>%1 对应 %2 的地图，但 %3 是 %4</translation>
    </message>
    <message>
        <source>Of the %1 in the frontier, none promises a shorter way: %2.</source>
        <translation>边界中的 %1 个格子里，没有哪个更有希望：%2。</translation>
    </message>
    <message>
        <source>A*</source>
        <translation>A*</translation>
    </message>
    <message>
        <source>Of the %1 in the frontier, it has waited longest.</source>
        <translation>边界中的 %1 个格子里，它等得最久。</translation>
    </message>
    <message>
        <source>Breadth-first</source>
        <translation>广度优先</translation>
    </message>
    <message>
        <source>Of the %1 in the frontier, it was reached last.</source>
        <translation>边界中的 %1 个格子里，它最后到达。</translation>
    </message>
    <message>
        <source>Depth-first</source>
        <translation>深度优先</translation>
    </message>
    <message>
        <source>Of the %1 in the frontier, none is nearer the start: g = %2.</source>
        <translation>边界中的 %1 个格子里，没有哪个离起点更近：g = %2。</translation>
    </message>
    <message>
        <source>Dijkstra</source>
        <translation>Dijkstra</translation>
    </message>
    <message>
        <source>Of the %1 in the frontier, none looks nearer the goal: h = %2.</source>
        <translation>边界中的 %1 个格子里，没有哪个看起来离终点更近：h = %2。</translation>
    </message>
    <message>
        <source>Greedy</source>
        <translation>贪心</translation>
    </message>
    <message>
        <source>A jump ends here, since the way may turn or end.</source>
        <translation>跳跃到此为止，因为路线可能在这里转弯或结束。</translation>
    </message>
    <message>
        <source>Jump point search</source>
        <translation>跳点搜索</translation>
    </message>
    <message>
        <source>Manhattan</source>
        <translation>曼哈顿</translation>
    </message>
    <message>
        <source>Octile</source>
        <translation>八方向</translation>
    </message>
    <message>
        <source>Euclidean</source>
        <translation>欧几里得</translation>
    </message>
    <message>
        <source>Chebyshev</source>
        <translation>切比雪夫</translation>
    </message>
    <message>
        <source>%1 needs 8 neighbours</source>
        <translation>%1需要 8 邻域</translation>
    </message>
    <message>
        <source>The search begins at the start.</source>
        <translation>搜索从起点开始。</translation>
    </message>
    <message>
        <source>See a search</source>
        <translation>观察搜索</translation>
    </message>
    <message>
        <source>Step %1, cell %2</source>
        <translation>第 %1 步，格子 %2</translation>
    </message>
    <message>
        <source>Frontier: reached, and waiting</source>
        <translation>边界：已到达，等待扩展</translation>
    </message>
    <message>
        <source>The way to the latest cell</source>
        <translation>通往最新格子的路线</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>Expanded</source>
        <translation>扩展数</translation>
    </message>
    <message>
        <source>no route</source>
        <translation>无路可走</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>公布值</translation>
    </message>
    <message>
        <source>The frontier is empty, so there is no route.</source>
        <translation>边界已空，所以没有路线。</translation>
    </message>
    <message>
        <source>The goal has come out of the frontier, which ends the search.</source>
        <translation>终点已从边界中取出，搜索结束。</translation>
    </message>
    <message>
        <source>Only the start is in the frontier.</source>
        <translation>边界中只有起点。</translation>
    </message>
    <message>
        <source>%1: new game · %2: same board again · %3: watch again</source>
        <translation>%1：新游戏 · %2：重玩此棋盘 · %3：回放</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Compare with another</source>
        <translation>与另一种比较</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>邻域</translation>
    </message>
    <message>
        <source>Heuristic</source>
        <translation>启发函数</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Drag the hound or the cat, or draw and erase walls. Point at a closed cell to read why it came when it did.</source>
        <translation>拖动猎犬或猫，或者绘制、擦除墙壁。指向已关闭的格子，可查看它为何在那一步被选中。</translation>
    </message>
    <message>
        <source>Closed: expanded early (pink) or late (violet)</source>
        <translation>已关闭：较早（粉）或较晚（紫）扩展</translation>
    </message>
    <message>
        <source>Lines and arrows lead to a cell&apos;s parent. Close up, a cell shows g, its cost so far. With a heuristic it shows g and h, under the figure that it is ranked by.</source>
        <translation>线和箭头指向格子的父节点。放大后，格子显示已走的代价 g。有启发函数时，下方是 g 和 h，上方是用于排序的值。</translation>
    </message>
    <message>
        <source>A search takes one cell at a time from its frontier, and adds that cell&apos;s neighbours, until it takes the goal. Searches differ in which cell they take. Pause, step and scrub to follow one, or compare two. Shift and a move key moves the goal, and Up and Down go through a scenario&apos;s problems.</source>
        <translation>搜索每次从边界中取出一个格子，并加入它的邻格，直到取出终点。各种搜索的区别在于先取哪个格子。可以暂停、单步或拖动进度来观察一种搜索，也可以比较两种。Shift 加移动键可移动终点，上下键可切换场景中的问题。</translation>
    </message>
    <message>
        <source>this is not a problem, and a note belongs after the last one</source>
        <translation>这一行不是问题，备注应写在最后一个问题之后</translation>
    </message>
    <message>
        <source>the text after the last problem is taken as a note</source>
        <translation>最后一个问题之后的文字被视为备注</translation>
    </message>
    <message>
        <source>This level is too large for a code: send its file instead</source>
        <translation>这个关卡太大，放不进代码：请改发文件</translation>
    </message>
    <message>
        <source>This level code is damaged or cut short: copy all of it again</source>
        <translation>关卡代码已损坏或不完整：请重新完整复制</translation>
    </message>
    <message>
        <source>This level code is from a newer Gridchase</source>
        <translation>这个关卡代码来自更新版本的 Gridchase</translation>
    </message>
    <message>
        <source>This level code would unpack to more than %1 KiB</source>
        <translation>这个关卡代码解压后会超过 %1 KiB</translation>
    </message>
    <message>
        <source>shared level</source>
        <translation>分享的关卡</translation>
    </message>
    <message>
        <source>The pasted text is larger than %1 MiB</source>
        <translation>粘贴的文本超过 %1 MiB</translation>
    </message>
    <message>
        <source>pasted map</source>
        <translation>粘贴的地图</translation>
    </message>
    <message>
        <source>“%1” is not a group of rats; waves look like 6, 8@2, 5W@1+3N@2</source>
        <translation>“%1”不是一队老鼠；波次的写法如 6, 8@2, 5W@1+3N@2</translation>
    </message>
    <message>
        <source>the waves hold at most %1 groups and %2 rats</source>
        <translation>所有波次最多有 %1 队、%2 只老鼠</translation>
    </message>
    <message>
        <source>No world</source>
        <translation>无场景</translation>
    </message>
    <message>
        <source>Outwit the chasers turn by turn, one idea to a puzzle.</source>
        <translation>一步一步智取追兵，每题一个妙招。</translation>
    </message>
    <message>
        <source>Every chaser is outwitted.</source>
        <translation>所有追兵都败给了你。</translation>
    </message>
    <message>
        <source>Every level is won.</source>
        <translation>所有关卡都已通过。</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>这不是普通文件</translation>
    </message>
    <message>
        <source>a level of a pack has at most %1 KiB</source>
        <translation>关卡包中的关卡最大为 %1 KiB</translation>
    </message>
    <message>
        <source>a level of a pack has at most %1 cells a side</source>
        <translation>关卡包中的关卡每边最多 %1 格</translation>
    </message>
    <message>
        <source>there is no such folder, or it cannot be read</source>
        <translation>文件夹不存在或无法读取</translation>
    </message>
    <message>
        <source>a level pack has at most %1 levels</source>
        <translation>一个关卡包最多有 %1 关</translation>
    </message>
    <message>
        <source>a level pack is a folder of .grid files, and this one has none</source>
        <translation>关卡包是装有 .grid 文件的文件夹，而这里一个也没有</translation>
    </message>
    <message>
        <source>Best %1, par %2</source>
        <translation>最佳 %1，最少 %2</translation>
    </message>
    <message>
        <source>These files were left out:</source>
        <translation>以下文件未能载入：</translation>
    </message>
    <message>
        <source>Remove from list</source>
        <translation>从列表中移除</translation>
    </message>
    <message>
        <source>The files and your progress stay.</source>
        <translation>文件和进度都会保留。</translation>
    </message>
    <message>
        <source>Level pack: %1</source>
        <translation>关卡包：%1</translation>
    </message>
    <message>
        <source>Won without help</source>
        <translation>独立通关</translation>
    </message>
    <message>
        <source>Won with help</source>
        <translation>借助帮助通关</translation>
    </message>
    <message>
        <source>Still to win</source>
        <translation>尚未通关</translation>
    </message>
    <message>
        <source>The last level</source>
        <translation>最后一关</translation>
    </message>
    <message>
        <source>There is still gold to be won.</source>
        <translation>还有金牌等着你。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Rats in one pen</source>
        <translation>单次围捕数</translation>
    </message>
    <message>
        <source>Eat enough rats in one pen</source>
        <translation>在一个围栏里吃够老鼠</translation>
    </message>
    <message>
        <source>Rats need a hole to come from: paint one first.</source>
        <translation>老鼠需要从鼠洞出来：请先画一个。</translation>
    </message>
    <message>
        <source>Select a group of rats to see its wave&apos;s route, and click a hole to send it from there.</source>
        <translation>选中一队老鼠可查看该波的路线，点击鼠洞可让它们从那里出发。</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>第 %1 波</translation>
    </message>
    <message>
        <source>Send this wave earlier</source>
        <translation>把这一波提前</translation>
    </message>
    <message>
        <source>Add a group of rats to this wave</source>
        <translation>给这一波添加一队老鼠</translation>
    </message>
    <message>
        <source>Kind of rat</source>
        <translation>老鼠种类</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>Hole %1</source>
        <translation>鼠洞 %1</translation>
    </message>
    <message>
        <source>Remove this group</source>
        <translation>删除这一队</translation>
    </message>
    <message>
        <source>Without waves of its own, the level gets the usual ones.</source>
        <translation>没有自己的波次时，关卡使用默认波次。</translation>
    </message>
    <message>
        <source>Add a wave</source>
        <translation>添加一波</translation>
    </message>
    <message>
        <source>Open a level pack…</source>
        <translation>打开关卡包…</translation>
    </message>
    <message>
        <source>Add a wave first</source>
        <translation>请先添加一波</translation>
    </message>
    <message>
        <source>That is not a rat hole</source>
        <translation>那不是鼠洞</translation>
    </message>
    <message>
        <source>Solve a puzzle in par for gold, and in more moves for silver. After a hint it earns bronze, until the next day.</source>
        <translation>用最少步数解开一题得金牌，步数更多得银牌。用过提示后只能得铜牌，到第二天为止。</translation>
    </message>
    <message>
        <source>Level packs</source>
        <translation>关卡包</translation>
    </message>
    <message>
        <source>A folder of .grid files is a level pack. Open it from the Maps menu, or drop it on this window.</source>
        <translation>装有 .grid 文件的文件夹就是关卡包。可从“地图”菜单打开，或拖到本窗口。</translation>
    </message>
    <message>
        <source>Whichever suits the pieces</source>
        <translation>由棋子决定</translation>
    </message>
    <message>
        <source>World</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Rats in one pen for a star</source>
        <translation>得星所需围捕数</translation>
    </message>
    <message>
        <source>Press %1 again for help. This puzzle then earns only bronze today.</source>
        <translation>再按一次 %1 获得提示。这样本题今天只能得铜牌。</translation>
    </message>
    <message>
        <source>Copied a code of %1 characters that contains this level. Paste it into Gridchase to play it.</source>
        <translation>已复制包含本关卡的代码（%1 个字符）。粘贴到 Gridchase 即可游玩。</translation>
    </message>
    <message>
        <source>One fence ahead of the line of rats, one behind it. Then hop in.</source>
        <translation>队伍前面一道栅栏，后面一道，然后跳进去。</translation>
    </message>
    <message>
        <source>Two lines of rats meet in one hall. Wait for both.</source>
        <translation>两队老鼠在同一条走廊会合，等它们都到齐。</translation>
    </message>
    <message>
        <source>They come from both ends at once. Which line of rats can wait?</source>
        <translation>它们从两头同时来。哪一队可以等等？</translation>
    </message>
    <message>
        <source>Stitch the spider</source>
        <translation>蜘蛛阿织</translation>
    </message>
    <message>
        <source>Wisp the ghost</source>
        <translation>幽灵飘飘</translation>
    </message>
    <message>
        <source>Sly the fox</source>
        <translation>狐狸阿滑</translation>
    </message>
    <message>
        <source>Bruno the hound</source>
        <translation>猎犬布鲁诺</translation>
    </message>
    <message>
        <source>Blink the eye</source>
        <translation>独眼眨眨</translation>
    </message>
    <message>
        <source>Bolt the robot</source>
        <translation>机器人博尔特</translation>
    </message>
    <message>
        <source>Make a level (%1)</source>
        <translation>制作关卡（%1）</translation>
    </message>
    <message>
        <source>More games</source>
        <translation>更多玩法</translation>
    </message>
    <message>
        <source>Back to the main games</source>
        <translation>返回主要玩法</translation>
    </message>
    <message>
        <source>A plays · Back opens the menus</source>
        <translation>A 开始 · Back 打开菜单</translation>
    </message>
    <message>
        <source>Caught by %1!</source>
        <translation>被%1抓住了！</translation>
    </message>
    <message>
        <source>Push the left stick to start.</source>
        <translation>推动左摇杆开始。</translation>
    </message>
    <message>
        <source>Aim with the right stick. RT fences off a corridor; hold it to draw a fence.</source>
        <translation>用右摇杆瞄准。按 RT 封住通道，按住可画出栅栏。</translation>
    </message>
    <message>
        <source>%1: watch the moment that lost it</source>
        <translation>%1：回看失败的那一刻</translation>
    </message>
    <message>
        <source>%1: try this level again · %2: leave</source>
        <translation>%1：重试本关 · %2：离开</translation>
    </message>
    <message>
        <source>%1: new game · %2: leave</source>
        <translation>%1：新游戏 · %2：离开</translation>
    </message>
    <message>
        <source>%1: go on · %2: leave</source>
        <translation>%1：继续 · %2：离开</translation>
    </message>
    <message>
        <source>up</source>
        <translation>向上</translation>
    </message>
    <message>
        <source>down</source>
        <translation>向下</translation>
    </message>
    <message>
        <source>left</source>
        <translation>向左</translation>
    </message>
    <message>
        <source>right</source>
        <translation>向右</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%2 %1 格</translation>
    </message>
    <message>
        <source>here</source>
        <translation>这里</translation>
    </message>
    <message>
        <source>Back to move %1.</source>
        <translation>回到第 %1 步。</translation>
    </message>
    <message>
        <source>You moved %1.</source>
        <translation>你移动了：%1。</translation>
    </message>
    <message>
        <source>You laid a plank.</source>
        <translation>你放下了一块木板。</translation>
    </message>
    <message>
        <source>You stayed where you are.</source>
        <translation>你留在原地。</translation>
    </message>
    <message>
        <source>You ate a fish.</source>
        <translation>你吃了一条鱼。</translation>
    </message>
    <message>
        <source>%1 stayed.</source>
        <translation>%1没有动。</translation>
    </message>
    <message>
        <source>%1 moved %2.</source>
        <translation>%1移动了：%2。</translation>
    </message>
    <message>
        <source>You are in column %1, row %2.</source>
        <translation>你在第 %1 列、第 %2 行。</translation>
    </message>
    <message>
        <source>No way is open.</source>
        <translation>无路可走。</translation>
    </message>
    <message>
        <source>Open: %1.</source>
        <translation>可走：%1。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>The board has %1 columns and %2 rows.</source>
        <translation>棋盘有 %1 列、%2 行。</translation>
    </message>
    <message>
        <source>Reach the exit without being caught.</source>
        <translation>到达出口，别被抓住。</translation>
    </message>
    <message>
        <source>Left stick: move</source>
        <translation>左摇杆：移动</translation>
    </message>
    <message>
        <source>Right stick: plank</source>
        <translation>右摇杆：木板</translation>
    </message>
    <message>
        <source>%1: a free clue</source>
        <translation>%1：免费线索</translation>
    </message>
    <message>
        <source>This can still be won.</source>
        <translation>现在仍然可以获胜。</translation>
    </message>
    <message>
        <source>%1 carried off</source>
        <translation>%1 块被搬走</translation>
    </message>
    <message>
        <source>The rats carried the last wedge home in wave %1.</source>
        <translation>老鼠在第 %1 波搬走了最后一块奶酪。</translation>
    </message>
    <message>
        <source>Or run with the right mouse button.</source>
        <translation>也可以用鼠标右键跑动。</translation>
    </message>
    <message>
        <source>Watch the moment</source>
        <translation>回看那一刻</translation>
    </message>
    <message>
        <source>Drag here once the rats are in</source>
        <translation>老鼠进去后在这里拖动</translation>
    </message>
    <message>
        <source>Slow time</source>
        <translation>慢动作</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>线索</translation>
    </message>
    <message>
        <source>Too large for a pen: %1 cells, and the limit is %2</source>
        <translation>太大，不算围栏：%1 格，上限为 %2 格</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>双击</translation>
    </message>
    <message>
        <source>The mouse wheel zooms, and dragging with the middle button pans. A right click cancels a fence or a stroke. In Roundup the right button also runs the cat to the pointer.</source>
        <translation>滚轮缩放，按住中键拖动可平移。右键取消栅栏或笔画。在“围捕”中，右键还能让猫跑向指针。</translation>
    </message>
    <message>
        <source>Time slows down while you place a fence, for as long as its meter lasts, and feasts refill the meter. A double click in a corridor fences it off from wall to wall.</source>
        <translation>放置栅栏时时间会变慢，直到计量条用完；大吃一顿可以补充。在通道中双击，可从墙到墙把它封住。</translation>
    </message>
    <message>
        <source>On a gamepad the left stick runs and the right stick aims. RT fences off a corridor; hold it to draw a fence. A goes on, waits or drops a fence, B leaves, X undoes, Y gives a hint or a replay, LT retries, Start pauses and Back opens the menus.</source>
        <translation>使用手柄时，左摇杆跑动，右摇杆瞄准。按 RT 封住通道，按住可画出栅栏。A 继续、等待或放下栅栏，B 离开，X 撤销，Y 提示或回放，LT 重试，Start 暂停，Back 打开菜单。</translation>
    </message>
    <message>
        <source>Slow time down while a fence is being placed</source>
        <translation>放置栅栏时放慢时间</translation>
    </message>
    <message>
        <source>No scores yet. The cups are waiting.</source>
        <translation>还没有成绩，奖杯正等着你。</translation>
    </message>
    <message>
        <source>The gamepad was unplugged.</source>
        <translation>手柄已断开。</translation>
    </message>
    <message>
        <source>There are no boards to choose from</source>
        <translation>没有可选的棋盘</translation>
    </message>
    <message>
        <source>Ginger</source>
        <translation>橘子</translation>
    </message>
    <message>
        <source>Soot</source>
        <translation>煤球</translation>
    </message>
    <message>
        <source>Marble</source>
        <translation>花花</translation>
    </message>
    <message>
        <source>Duchess</source>
        <translation>女爵</translation>
    </message>
    <message>
        <source>Night Watch</source>
        <translation>守夜</translation>
    </message>
    <message>
        <source>Nine boards, one larder, and a new charm after each.</source>
        <translation>九个棋盘，一间食品室，每过一关得一个护符。</translation>
    </message>
    <message>
        <source>Roundup for nine boards, with the same cheese and lives throughout. After each board, pick a charm and choose the next board. These rats are cleverer: they leave a plugged hole for another, avoid the sites of your feasts, and eat from a plate that you shut in with them. Call a wave early for a bonus, or to pen two at once. Every third board has a boss.</source>
        <translation>连续围捕九个棋盘，奶酪和生命一直沿用。每过一关，选一个护符，再选下一个棋盘。这些老鼠更聪明：洞被堵就换一个，会绕开你大吃过的地方，和盘子关在一起时还会吃奶酪。提前召唤下一波可得奖励，也能把两波围在一起。每三关有一个首领。</translation>
    </message>
    <message>
        <source>Tonight&apos;s Watch</source>
        <translation>今夜守望</translation>
    </message>
    <message>
        <source>Three boards of Night Watch, the same for everyone today.</source>
        <translation>三个守夜棋盘，今天人人相同。</translation>
    </message>
    <message>
        <source>A short Night Watch that the date decides, with four given charms, one twist and a boss. Score enough for a medal, and win one each day to keep your streak.</source>
        <translation>由日期决定的短守夜，带四个指定护符、一个变数和一个首领。得分够高就有奖牌，每天赢一枚即可保持连胜。</translation>
    </message>
    <message>
        <source>Pounce</source>
        <translation>猛扑</translation>
    </message>
    <message>
        <source>You leap on any thief up to three cells ahead, even with your mouth full.</source>
        <translation>扑向前方三格内的小偷，嘴里塞满也行。</translation>
    </message>
    <message>
        <source>Springboard</source>
        <translation>跳板</translation>
    </message>
    <message>
        <source>Hopping a fence sends you off at a dash.</source>
        <translation>跳过栅栏后会加速冲刺。</translation>
    </message>
    <message>
        <source>Hiss</source>
        <translation>哈气</translation>
    </message>
    <message>
        <source>Once a board, a chaser that would catch you is bowled home instead.</source>
        <translation>每关一次，本会抓到你的追兵反被撞回家。</translation>
    </message>
    <message>
        <source>Hollow Leg</source>
        <translation>无底胃</translation>
    </message>
    <message>
        <source>A loose rat no longer fills your mouth.</source>
        <translation>散鼠不再塞满你的嘴。</translation>
    </message>
    <message>
        <source>Dinner Whistle</source>
        <translation>开饭哨</translation>
    </message>
    <message>
        <source>Calling a wave gives five planks, and dazes the chasers.</source>
        <translation>召唤一波可得五块木板，并震晕追兵。</translation>
    </message>
    <message>
        <source>Decoy Cheese</source>
        <translation>假奶酪</translation>
    </message>
    <message>
        <source>A wax cheese lies on each wave&apos;s route, and the rats stop to crowd round it.</source>
        <translation>每波的路线上有一块蜡奶酪，老鼠会停下围着它。</translation>
    </message>
    <message>
        <source>Lead Rind</source>
        <translation>铅皮奶酪</translation>
    </message>
    <message>
        <source>A rat that carries cheese runs at half speed.</source>
        <translation>搬奶酪的老鼠速度减半。</translation>
    </message>
    <message>
        <source>Ball of String</source>
        <translation>线团</translation>
    </message>
    <message>
        <source>The first two wedges that you lose on each board are pulled back.</source>
        <translation>每关最先丢的两块奶酪会被拉回来。</translation>
    </message>
    <message>
        <source>Mousetrap</source>
        <translation>捕鼠夹</translation>
    </message>
    <message>
        <source>The first rat of each wave to touch the cheese is caught.</source>
        <translation>每波第一只碰到奶酪的老鼠会被夹住。</translation>
    </message>
    <message>
        <source>The Conga breaks every pen. Build a fence through the end of its tail.</source>
        <translation>康加舞队能撞破任何围栏。用栅栏切断它的队尾。</translation>
    </message>
    <message>
        <source>The Conga</source>
        <translation>康加舞队</translation>
    </message>
    <message>
        <source>Ricochet</source>
        <translation>反弹</translation>
    </message>
    <message>
        <source>A slanting fence bounces off the wall and runs on, for free.</source>
        <translation>斜栅栏碰到墙会反弹并免费延伸。</translation>
    </message>
    <message>
        <source>Turnstile</source>
        <translation>旋转门</translation>
    </message>
    <message>
        <source>Rats can run into a shut pen, but not out of it.</source>
        <translation>老鼠能跑进合上的围栏，却出不去。</translation>
    </message>
    <message>
        <source>Iron Post</source>
        <translation>铁桩</translation>
    </message>
    <message>
        <source>A fence that ends on open floor leaves a post, and the next such fence is joined to it for free.</source>
        <translation>止于空地的栅栏会留下一根桩，下一道这样的栅栏会免费与它相连。</translation>
    </message>
    <message>
        <source>Snap Gate</source>
        <translation>弹簧门</translation>
    </message>
    <message>
        <source>Once a wave, when a rat runs into your fence, a gate snaps shut behind the line.</source>
        <translation>每波一次，老鼠撞上栅栏时，一道门会在队伍后面关上。</translation>
    </message>
    <message>
        <source>Ivy</source>
        <translation>常春藤</translation>
    </message>
    <message>
        <source>A straight fence grows on to any wall within three cells, for free.</source>
        <translation>直栅栏会免费长到三格内的墙边。</translation>
    </message>
    <message>
        <source>Tar</source>
        <translation>沥青</translation>
    </message>
    <message>
        <source>A rat that runs into a fence sticks to it for two seconds.</source>
        <translation>撞上栅栏的老鼠会被粘住两秒。</translation>
    </message>
    <message>
        <source>Heart of Oak</source>
        <translation>橡木心</translation>
    </message>
    <message>
        <source>Only a boss can gnaw or chew through your fences.</source>
        <translation>只有首领能咬穿你的栅栏。</translation>
    </message>
    <message>
        <source>Salvage</source>
        <translation>回收</translation>
    </message>
    <message>
        <source>When a fence falls, about half of its planks come back to you.</source>
        <translation>栅栏倒下时，约一半木板会回到你手里。</translation>
    </message>
    <message>
        <source>Pen the King, and bite him.</source>
        <translation>围住鼠王，再咬他。</translation>
    </message>
    <message>
        <source>The King smashes any fence that he reaches. Shut both ends before he does.</source>
        <translation>鼠王会砸烂他碰到的栅栏。趁他没到先封住两头。</translation>
    </message>
    <message>
        <source>Only a tight pen holds the King now: twenty cells at most.</source>
        <translation>现在只有小围栏能困住鼠王：最多二十格。</translation>
    </message>
    <message>
        <source>Kennel</source>
        <translation>狗窝</translation>
    </message>
    <message>
        <source>A chaser that is in a pen sleeps until well after the pen has fallen.</source>
        <translation>围栏里的追兵会睡着，围栏倒后还要睡一会儿。</translation>
    </message>
    <message>
        <source>Barn Door</source>
        <translation>谷仓门</translation>
    </message>
    <message>
        <source>A pen can be twice as large, so a whole room will do.</source>
        <translation>围栏可以大一倍，整个房间也行。</translation>
    </message>
    <message>
        <source>Leftovers</source>
        <translation>剩菜</translation>
    </message>
    <message>
        <source>Each feast begins with a third of the last one&apos;s points and planks.</source>
        <translation>每顿大餐开始时，先得上一顿三分之一的分数和木板。</translation>
    </message>
    <message>
        <source>Lullaby</source>
        <translation>摇篮曲</translation>
    </message>
    <message>
        <source>Penned rats fall asleep: none of them gnaws, and their pen lasts twice as long.</source>
        <translation>被围的老鼠会睡着：谁也不啃，围栏持续时间加倍。</translation>
    </message>
    <message>
        <source>Long Tongue</source>
        <translation>长舌头</translation>
    </message>
    <message>
        <source>One step into a pen, and you can reach every rat in it.</source>
        <translation>踏进围栏一步，就能够到里面所有老鼠。</translation>
    </message>
    <message>
        <source>Thunderclap</source>
        <translation>霹雳</translation>
    </message>
    <message>
        <source>Once a wave, a pen that shuts freezes the rats that it has missed.</source>
        <translation>每波一次，围栏合上时会定住漏网的老鼠。</translation>
    </message>
    <message>
        <source>Tight Squeeze</source>
        <translation>挤一挤</translation>
    </message>
    <message>
        <source>A pen with at most three cells to a rat pays half as much again, and four planks.</source>
        <translation>每只老鼠最多占三格的围栏多得一半分数和四块木板。</translation>
    </message>
    <message>
        <source>Dairy</source>
        <translation>奶酪坊</translation>
    </message>
    <message>
        <source>Twice a board, a feast of eight puts a lost wedge back on its plate.</source>
        <translation>每关两次，一顿吃八只可补回一块丢失的奶酪。</translation>
    </message>
    <message>
        <source>Catnip Seeds</source>
        <translation>猫薄荷种子</translation>
    </message>
    <message>
        <source>Catnip grows where you feast on eight rats.</source>
        <translation>一顿吃掉八只老鼠的地方会长出猫薄荷。</translation>
    </message>
    <message>
        <source>When the Ram takes aim, step aside and build a fence across its lane.</source>
        <translation>蛮牛瞄准时，闪到一边，在它的路线上搭栅栏。</translation>
    </message>
    <message>
        <source>The Ram</source>
        <translation>蛮牛</translation>
    </message>
    <message>
        <source>Calm</source>
        <translation>平静</translation>
    </message>
    <message>
        <source>Nothing is out of the ordinary.</source>
        <translation>一切如常。</translation>
    </message>
    <message>
        <source>Rush hour</source>
        <translation>高峰期</translation>
    </message>
    <message>
        <source>The rats run faster.</source>
        <translation>老鼠跑得更快。</translation>
    </message>
    <message>
        <source>Dry rot</source>
        <translation>朽木</translation>
    </message>
    <message>
        <source>Fences and pens fall sooner.</source>
        <translation>栅栏和围栏倒得更早。</translation>
    </message>
    <message>
        <source>Shortage</source>
        <translation>短缺</translation>
    </message>
    <message>
        <source>Planks come back by themselves only slowly.</source>
        <translation>木板自动恢复得很慢。</translation>
    </message>
    <message>
        <source>Sharp teeth</source>
        <translation>利齿</translation>
    </message>
    <message>
        <source>Gnawers run with every second wave.</source>
        <translation>每隔一波就有啃咬鼠。</translation>
    </message>
    <message>
        <source>Two fronts</source>
        <translation>两线作战</translation>
    </message>
    <message>
        <source>Every second wave comes from two holes.</source>
        <translation>每隔一波从两个洞出来。</translation>
    </message>
    <message>
        <source>Swarm</source>
        <translation>鼠潮</translation>
    </message>
    <message>
        <source>Every wave has four more rats.</source>
        <translation>每波多四只老鼠。</translation>
    </message>
    <message>
        <source>Bad nerves</source>
        <translation>草木皆兵</translation>
    </message>
    <message>
        <source>The rats are wary, and keep well clear of you.</source>
        <translation>老鼠很机警，会远远躲开你。</translation>
    </message>
    <message>
        <source>Patrol</source>
        <translation>巡逻</translation>
    </message>
    <message>
        <source>One more chaser is about.</source>
        <translation>多一个追兵。</translation>
    </message>
    <message>
        <source>Dusk</source>
        <translation>黄昏</translation>
    </message>
    <message>
        <source>The night as it begins.</source>
        <translation>夜晚刚刚开始。</translation>
    </message>
    <message>
        <source>Quick paws</source>
        <translation>快爪</translation>
    </message>
    <message>
        <source>All rats run faster.</source>
        <translation>所有老鼠都跑得更快。</translation>
    </message>
    <message>
        <source>Short timber</source>
        <translation>木料不足</translation>
    </message>
    <message>
        <source>You hold fewer planks.</source>
        <translation>能带的木板更少。</translation>
    </message>
    <message>
        <source>Light fingers</source>
        <translation>妙手</translation>
    </message>
    <message>
        <source>Rats lift a wedge in less time.</source>
        <translation>老鼠搬起奶酪更快。</translation>
    </message>
    <message>
        <source>The long hunt</source>
        <translation>漫长追猎</translation>
    </message>
    <message>
        <source>Every board has one more chaser.</source>
        <translation>每个棋盘多一个追兵。</translation>
    </message>
    <message>
        <source>%1 has only %2 boards</source>
        <translation>%1只有 %2 个棋盘</translation>
    </message>
    <message>
        <source>No charm is on offer now</source>
        <translation>现在没有可选的护符</translation>
    </message>
    <message>
        <source>The charms on offer are %1</source>
        <translation>可选的护符是 %1</translation>
    </message>
    <message>
        <source>No reward</source>
        <translation>没有奖励</translation>
    </message>
    <message>
        <source>Winning is its own reward.</source>
        <translation>获胜本身就是奖励。</translation>
    </message>
    <message>
        <source>Three wedges, as far as the plates have room.</source>
        <translation>三块奶酪，以盘子放得下为限。</translation>
    </message>
    <message>
        <source>A life</source>
        <translation>一条命</translation>
    </message>
    <message>
        <source>One more life, up to five.</source>
        <translation>多一条命，最多五条。</translation>
    </message>
    <message>
        <source>Timber</source>
        <translation>木料</translation>
    </message>
    <message>
        <source>Two more planks for the rest of the run.</source>
        <translation>本局之后都多两块木板。</translation>
    </message>
    <message>
        <source>Glory</source>
        <translation>荣耀</translation>
    </message>
    <message>
        <source>Half of the board&apos;s points again.</source>
        <translation>再得本关一半的分数。</translation>
    </message>
    <message>
        <source>This is the last wave</source>
        <translation>这是最后一波</translation>
    </message>
    <message>
        <source>Wait until this wave is out of its hole</source>
        <translation>等这一波全部出洞</translation>
    </message>
    <message>
        <source>Tier %1: %2</source>
        <translation>第 %1 阶：%2</translation>
    </message>
    <message>
        <source>Streak: %1</source>
        <translation>连胜：%1</translation>
    </message>
    <message>
        <source>Tier %1 won</source>
        <translation>已通过第 %1 阶</translation>
    </message>
    <message>
        <source>Board %1 reached</source>
        <translation>到达第 %1 关</translation>
    </message>
    <message>
        <source>Continue board %1</source>
        <translation>继续第 %1 关</translation>
    </message>
    <message>
        <source>Continue the watch of %1</source>
        <translation>继续 %1 的守夜</translation>
    </message>
    <message>
        <source>Continue %1, board %2</source>
        <translation>继续%1，第 %2 关</translation>
    </message>
    <message>
        <source>The difficulties of the tiers before it hold too.</source>
        <translation>之前各阶的难点同样有效。</translation>
    </message>
    <message>
        <source>Win tier %1 to open it.</source>
        <translation>通过第 %1 阶即可解锁。</translation>
    </message>
    <message>
        <source>Starts with no charm.</source>
        <translation>开局没有护符。</translation>
    </message>
    <message>
        <source>Starts with %1.</source>
        <translation>开局带有%1。</translation>
    </message>
    <message>
        <source>Roundup stars: %1/%2</source>
        <translation>围捕星数：%1/%2</translation>
    </message>
    <message>
        <source>Puzzle medals: %1/%2</source>
        <translation>谜题奖牌：%1/%2</translation>
    </message>
    <message>
        <source>Start the run</source>
        <translation>开始本局</translation>
    </message>
    <message>
        <source>Not open yet.</source>
        <translation>尚未解锁。</translation>
    </message>
    <message>
        <source>With your game settings, this run earns no tier.</source>
        <translation>按你的设置，本局不能解锁新阶。</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>上个月</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>下个月</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>日历</translation>
    </message>
    <message>
        <source>Days in a row with a medal: %1</source>
        <translation>连续获得奖牌的天数：%1</translation>
    </message>
    <message>
        <source>Win a medal to start a streak.</source>
        <translation>赢一枚奖牌即可开始连胜。</translation>
    </message>
    <message>
        <source>Pick a charm</source>
        <translation>选一个护符</translation>
    </message>
    <message>
        <source>Choose board %1 of %2</source>
        <translation>选择第 %1 关（共 %2 关）</translation>
    </message>
    <message>
        <source>Select a card with the left stick, and press %1.</source>
        <translation>用左摇杆选一张卡，再按 %1。</translation>
    </message>
    <message>
        <source>Click a card, or select one with the move keys and press %1.</source>
        <translation>点击一张卡，或用移动键选中后按 %1。</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%2 分得%1</translation>
    </message>
    <message>
        <source>Tier %1 is open!</source>
        <translation>第 %1 阶已解锁！</translation>
    </message>
    <message>
        <source>Every tier is won!</source>
        <translation>所有阶都已通过！</translation>
    </message>
    <message>
        <source>Your best of the day</source>
        <translation>你的今日最佳</translation>
    </message>
    <message>
        <source>Only a ranked run with the usual settings earns a tier or a medal.</source>
        <translation>只有使用常规设置且计排名的一局才能解锁新阶或获得奖牌。</translation>
    </message>
    <message>
        <source>A run counts for the calendar only on its own day or the next.</source>
        <translation>只有当天或次日完成的一局才计入日历。</translation>
    </message>
    <message>
        <source>A tier counts only once the one before it is won.</source>
        <translation>先通过前一阶，这一阶才算数。</translation>
    </message>
    <message>
        <source>How it ended</source>
        <translation>结局</translation>
    </message>
    <message>
        <source>The run in figures</source>
        <translation>本局数据</translation>
    </message>
    <message>
        <source>You kept the watch!</source>
        <translation>你守住了这一夜！</translation>
    </message>
    <message>
        <source>The watch is over</source>
        <translation>守夜结束</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>新的一局</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>复制成绩</translation>
    </message>
    <message>
        <source>Same seed again</source>
        <translation>同一种子重玩</translation>
    </message>
    <message>
        <source>Tier and cat</source>
        <translation>难度阶和猫</translation>
    </message>
    <message>
        <source>Twist: %1</source>
        <translation>变数：%1</translation>
    </message>
    <message>
        <source>Twist and charms</source>
        <translation>变数和护符</translation>
    </message>
    <message>
        <source>Medal targets</source>
        <translation>奖牌目标</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Copied the result. Paste it into a chat.</source>
        <translation>成绩已复制，可粘贴到聊天中。</translation>
    </message>
    <message>
        <source>You have no result for today yet.</source>
        <translation>你今天还没有成绩。</translation>
    </message>
    <message>
        <source>Your best today: %1</source>
        <translation>今日最佳：%1</translation>
    </message>
    <message>
        <source>With your game settings, this run earns no medal.</source>
        <translation>按你的设置，本局不能获得奖牌。</translation>
    </message>
    <message>
        <source>Board %1 of %2</source>
        <translation>第 %1/%2 关</translation>
    </message>
    <message>
        <source>%1 is beaten!</source>
        <translation>击败了%1！</translation>
    </message>
    <message>
        <source>Board %1 cleared</source>
        <translation>第 %1 关完成</translation>
    </message>
    <message>
        <source>Guard the cheese: fence the rats in, then hop in and eat them.</source>
        <translation>守住奶酪：把老鼠围起来，再跳进去吃掉。</translation>
    </message>
    <message>
        <source>%1: the story of this run · %2: watch again</source>
        <translation>%1：本局回顾 · %2：回放</translation>
    </message>
    <message>
        <source>%1: on to the charms · %2: watch again</source>
        <translation>%1：去选护符 · %2：回放</translation>
    </message>
    <message>
        <source>%1 or a click: on to the charms · %2: watch again</source>
        <translation>%1 或点击：去选护符 · %2：回放</translation>
    </message>
    <message>
        <source>Rats that are penned in with a plate eat a wedge from it. Pen them on their way.</source>
        <translation>和盘子关在一起的老鼠会吃掉一块奶酪。要在半路围住它们。</translation>
    </message>
    <message>
        <source>That hole is plugged, so its rats take another. Let them come out before you build.</source>
        <translation>那个洞被堵了，老鼠会换一个洞。等它们出来再搭栅栏。</translation>
    </message>
    <message>
        <source>The rats now avoid the site of your feast, and a pen there pays half. The paw prints show their new route.</source>
        <translation>老鼠会绕开你大吃过的地方，在那里围栏只得一半分。脚印显示了新路线。</translation>
    </message>
    <message>
        <source>Call the next wave early (%1) for a bonus. It follows this one, so one pen can take both.</source>
        <translation>提前召唤下一波（%1）可得奖励。它紧跟这一波，一个围栏就能围住两波。</translation>
    </message>
    <message>
        <source>Reward: %1</source>
        <translation>奖励：%1</translation>
    </message>
    <message>
        <source>%1 ran you down!</source>
        <translation>%1把你撞倒了！</translation>
    </message>
    <message>
        <source>The Conga ate the last wedge in wave %1.</source>
        <translation>康加舞队在第 %1 波吃掉了最后一块奶酪。</translation>
    </message>
    <message>
        <source>Rats that you penned in with a plate ate the last wedge in wave %1.</source>
        <translation>在第 %1 波，和盘子关在一起的老鼠吃掉了最后一块奶酪。</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>时间到</translation>
    </message>
    <message>
        <source>The larder is safe until morning.</source>
        <translation>食品室到天亮都安全了。</translation>
    </message>
    <message>
        <source>Your last life went on board %1, in wave %2.</source>
        <translation>你在第 %1 关第 %2 波失去了最后一条命。</translation>
    </message>
    <message>
        <source>Boards cleared</source>
        <translation>完成关数</translation>
    </message>
    <message>
        <source>Best pen, on board %1</source>
        <translation>最佳围栏（第 %1 关）</translation>
    </message>
    <message>
        <source>Best pen</source>
        <translation>最佳围栏</translation>
    </message>
    <message>
        <source>Rats eaten</source>
        <translation>吃掉的老鼠</translation>
    </message>
    <message>
        <source>Gold medal</source>
        <translation>金牌</translation>
    </message>
    <message>
        <source>Silver medal</source>
        <translation>银牌</translation>
    </message>
    <message>
        <source>Bronze medal</source>
        <translation>铜牌</translation>
    </message>
    <message>
        <source>No medal</source>
        <translation>没有奖牌</translation>
    </message>
    <message>
        <source>Boards: %1 of %2</source>
        <translation>关数：%1/%2</translation>
    </message>
    <message>
        <source>Best pen: %1</source>
        <translation>最佳围栏：%1</translation>
    </message>
    <message>
        <source>Not counted</source>
        <translation>不计入</translation>
    </message>
    <message>
        <source>Hits left: %1 of %2</source>
        <translation>还需命中：%1/%2</translation>
    </message>
    <message>
        <source>Charms</source>
        <translation>护符</translation>
    </message>
    <message>
        <source>Call wave</source>
        <translation>召唤</translation>
    </message>
    <message>
        <source>Call the next wave</source>
        <translation>召唤下一波</translation>
    </message>
    <message>
        <source>Too large to hold the King</source>
        <translation>太大，困不住鼠王</translation>
    </message>
    <message>
        <source>Old feast site: half points</source>
        <translation>大吃过的地方：分数减半</translation>
    </message>
    <message>
        <source>Costs a wedge</source>
        <translation>会损失一块奶酪</translation>
    </message>
    <message>
        <source>In Night Watch, X on a gamepad calls the next wave.</source>
        <translation>在守夜中，手柄的 X 键召唤下一波。</translation>
    </message>
    <message>
        <source>Rules %1</source>
        <translation>规则 %1</translation>
    </message>
    <message>
        <source>Furthest board: %1</source>
        <translation>最远到达：第 %1 关</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message>
        <source>A run that starts after the first board is unranked.</source>
        <translation>不从第一关开始的一局不计排名。</translation>
    </message>
    <message>
        <source>With other rats, chasers or size, a run earns no tier and no medal.</source>
        <translation>更改老鼠、追兵或大小后，本局不能解锁新阶或获得奖牌。</translation>
    </message>
    <message>
        <source>the map needs a cell of bare floor besides its mud</source>
        <translation>除泥地外，地图还需要至少一格普通地面</translation>
    </message>
    <message>
        <source>Mud</source>
        <translation>泥地</translation>
    </message>
    <message>
        <source>a value is a number and a direction, or - for either, not “%1”</source>
        <translation>值由一个数和一个方向组成，缺少的部分写 -，而不是“%1”</translation>
    </message>
    <message>
        <source>Your program</source>
        <translation>你的程序</translation>
    </message>
    <message>
        <source>It chose this from the %1 in the frontier: g = %2.</source>
        <translation>它从边界中的 %1 个格子中选了这一个：g = %2。</translation>
    </message>
    <message>
        <source>%1 needs even ground, and this map has mud</source>
        <translation>%1需要代价一致的地面，而这张地图有泥地</translation>
    </message>
    <message>
        <source>It ignores the cat, and steps at random.</source>
        <translation>它不理会猫，随机移动。</translation>
    </message>
    <message>
        <source>Each open step has a chance of 1 in %1.</source>
        <translation>每个可走的方向的概率都是 %1 分之一。</translation>
    </message>
    <message>
        <source>Takes any open step, each with the same chance.</source>
        <translation>以相同的概率走任意可走的一步。</translation>
    </message>
    <message>
        <source>Flit the bat</source>
        <translation>蝙蝠飞飞</translation>
    </message>
    <message>
        <source>Flit the bat flutters about at random</source>
        <translation>蝙蝠飞飞随机地飞来飞去</translation>
    </message>
    <message>
        <source>It has returned its answer.</source>
        <translation>它已返回答案。</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Mud that costs %1</source>
        <translation>代价为 %1 的泥地</translation>
    </message>
    <message>
        <source>Choose at most %1 chasers</source>
        <translation>最多选择 %1 个追兵</translation>
    </message>
    <message>
        <source>Continue %1 on your map</source>
        <translation>在你的地图上继续%1</translation>
    </message>
    <message>
        <source>Pick up the bell, and win</source>
        <translation>捡起铃铛并获胜</translation>
    </message>
    <message>
        <source>This is a blank board. %1 brings the drawing back.</source>
        <translation>这是一块空白棋盘。按 %1 可找回原来的图。</translation>
    </message>
    <message>
        <source>Click here to type your name</source>
        <translation>点击此处输入你的名字</translation>
    </message>
    <message>
        <source>Click again</source>
        <translation>再点一下</translation>
    </message>
</context>
</TS>
