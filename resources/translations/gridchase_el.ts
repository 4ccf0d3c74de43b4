<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="el">
<context>
    <name>Text</name>
    <message>
        <source>A generated puzzle has a size of %1 to %2 cells a side, and at most %3 chasers</source>
        <translation>Ένας αυτόματος γρίφος έχει πλευρά από %1 έως %2 κελιά και το πολύ %3 διώκτες</translation>
    </message>
    <message>
        <source>No puzzle of size %1 was found for these chasers: try fewer of them</source>
        <translation>Δεν βρέθηκε γρίφος μεγέθους %1 για αυτούς τους διώκτες: δοκιμάστε με λιγότερους</translation>
    </message>
    <message>
        <source>The Cloister</source>
        <translation>Το Περιστύλιο</translation>
    </message>
    <message>
        <source>Wide walks and many ways out: room to learn fences.</source>
        <translation>Φαρδιοί διάδρομοι και πολλές διέξοδοι: χώρος για να μάθετε τους φράχτες.</translation>
    </message>
    <message>
        <source>The Cheese Cellar</source>
        <translation>Το Κελάρι με τα Τυριά</translation>
    </message>
    <message>
        <source>Run rings round the cheeses, and corner rats in the alcoves.</source>
        <translation>Τρέξτε γύρω από τα τυριά και στριμώξτε τα ποντίκια στις εσοχές.</translation>
    </message>
    <message>
        <source>Whiskers</source>
        <translation>Μουστάκια</translation>
    </message>
    <message>
        <source>The ears are dead ends, for rats and for you.</source>
        <translation>Τα αυτιά είναι αδιέξοδα, και για τα ποντίκια και για εσάς.</translation>
    </message>
    <message>
        <source>The Whirlpool</source>
        <translation>Η Δίνη</translation>
    </message>
    <message>
        <source>Two planks close a lane and send a chaser the long way round.</source>
        <translation>Δύο σανίδες κλείνουν ένα πέρασμα και αναγκάζουν τον διώκτη να κάνει τον γύρο.</translation>
    </message>
    <message>
        <source>The Pocket</source>
        <translation>Η Εσοχή</translation>
    </message>
    <message>
        <source>A chaser that goes by sight never backs out of a pocket.</source>
        <translation>Ο διώκτης που πάει με το μάτι δεν βγαίνει ποτέ από μια εσοχή.</translation>
    </message>
    <message>
        <source>Across First</source>
        <translation>Πρώτα Οριζόντια</translation>
    </message>
    <message>
        <source>This chaser moves across before it moves up or down.</source>
        <translation>Αυτός ο διώκτης κινείται πρώτα οριζόντια και μετά κάθετα.</translation>
    </message>
    <message>
        <source>Watertight</source>
        <translation>Στεγανά</translation>
    </message>
    <message>
        <source>No chaser slips between walls that touch at a corner.</source>
        <translation>Κανένας διώκτης δεν περνά ανάμεσα σε τοίχους που ενώνονται στη γωνία.</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>Υπομονή</translation>
    </message>
    <message>
        <source>Sometimes the best move is to wait.</source>
        <translation>Μερικές φορές η καλύτερη κίνηση είναι η αναμονή.</translation>
    </message>
    <message>
        <source>The Feint</source>
        <translation>Η Προσποίηση</translation>
    </message>
    <message>
        <source>An ambusher aims ahead of you: set off one way, then take the other.</source>
        <translation>Όποιος στήνει ενέδρα σημαδεύει μπροστά σας: ξεκινήστε από τη μία και πάτε από την άλλη.</translation>
    </message>
    <message>
        <source>The Roundabout</source>
        <translation>Ο Κυκλικός Κόμβος</translation>
    </message>
    <message>
        <source>A chaser that knows the way cannot be trapped, so get it behind you.</source>
        <translation>Ο διώκτης που ξέρει τον δρόμο δεν παγιδεύεται, γι’ αυτό αφήστε τον πίσω σας.</translation>
    </message>
    <message>
        <source>Two Become One</source>
        <translation>Δύο σε Ένα</translation>
    </message>
    <message>
        <source>Two chasers of a kind that meet on one cell never part again.</source>
        <translation>Δύο όμοιοι διώκτες που συναντιούνται σε ένα κελί δεν χωρίζουν ποτέ ξανά.</translation>
    </message>
    <message>
        <source>The Odd Couple</source>
        <translation>Το Αταίριαστο Ζευγάρι</translation>
    </message>
    <message>
        <source>They think differently, but one room can hold them both.</source>
        <translation>Σκέφτονται διαφορετικά, αλλά ένα δωμάτιο μπορεί να κρατήσει και τους δύο.</translation>
    </message>
    <message>
        <source>%1: cannot be read: %2</source>
        <translation>%1: αδύνατη η ανάγνωση: %2</translation>
    </message>
    <message>
        <source>%1: the file is larger than %2 MiB</source>
        <translation>%1: το αρχείο ξεπερνά τα %2 MiB</translation>
    </message>
    <message>
        <source>%1: cannot be saved: %2</source>
        <translation>%1: αδύνατη η αποθήκευση: %2</translation>
    </message>
    <message>
        <source>This code is for a map file: open that map, then paste the code again</source>
        <translation>Ο κωδικός αφορά αρχείο χάρτη: ανοίξτε τον χάρτη και επικολλήστε ξανά τον κωδικό</translation>
    </message>
    <message>
        <source>“%1” is not a game code; one looks like hunt-4821-L3</source>
        <translation>Το «%1» δεν είναι κωδικός παιχνιδιού· παράδειγμα κωδικού: hunt-4821-L3</translation>
    </message>
    <message>
        <source>%1: it is from a newer Gridchase (format version %2; this one reads %3), and was left as it is</source>
        <translation>%1: προέρχεται από νεότερο Gridchase (έκδοση μορφής %2· αυτό διαβάζει την %3) και έμεινε ως είχε</translation>
    </message>
    <message>
        <source>“%1” is missing or not valid</source>
        <translation>το «%1» λείπει ή δεν είναι έγκυρο</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3</source>
        <translation>το «%1» πρέπει να είναι ακέραιος από %2 έως %3</translation>
    </message>
    <message>
        <source>“%1” must be a list of %2 to %3 items</source>
        <translation>το «%1» πρέπει να είναι λίστα με %2 έως %3 στοιχεία</translation>
    </message>
    <message>
        <source>it is cut short or not JSON (%1 at byte %2)</source>
        <translation>είναι ελλιπές ή δεν είναι JSON (%1 στο byte %2)</translation>
    </message>
    <message>
        <source>it is not a “%1” file</source>
        <translation>δεν είναι αρχείο «%1»</translation>
    </message>
    <message>
        <source>there is no map in the file</source>
        <translation>το αρχείο δεν περιέχει χάρτη</translation>
    </message>
    <message>
        <source>a side is over %1 cells</source>
        <translation>μια πλευρά ξεπερνά τα %1 κελιά</translation>
    </message>
    <message>
        <source>over %1 comment lines</source>
        <translation>πάνω από %1 γραμμές σχολίων</translation>
    </message>
    <message>
        <source>a Moving AI map needs a “%1” line here</source>
        <translation>ένας χάρτης Moving AI χρειάζεται εδώ μια γραμμή «%1»</translation>
    </message>
    <message>
        <source>%1 must be from 1 to %2, not “%3”</source>
        <translation>το %1 πρέπει να είναι από 1 έως %2, όχι «%3»</translation>
    </message>
    <message>
        <source>the type “%1” is not supported, only “octile”</source>
        <translation>ο τύπος «%1» δεν υποστηρίζεται, μόνο ο «octile»</translation>
    </message>
    <message>
        <source>the height is given as %1, but the rows number %2</source>
        <translation>το ύψος δηλώνεται ως %1, αλλά οι σειρές είναι %2</translation>
    </message>
    <message>
        <source>the width is given as %1, but this row has a length of %2</source>
        <translation>το πλάτος δηλώνεται ως %1, αλλά αυτή η σειρά έχει μήκος %2</translation>
    </message>
    <message>
        <source>the map is all wall</source>
        <translation>ο χάρτης έχει μόνο τοίχους</translation>
    </message>
    <message>
        <source>unknown character “%1” (U+%2); this format has %3</source>
        <translation>άγνωστος χαρακτήρας «%1» (U+%2)· αυτή η μορφή δέχεται %3</translation>
    </message>
    <message>
        <source>a second cat; a map has at most one</source>
        <translation>δεύτερη γάτα· ένας χάρτης έχει το πολύ μία</translation>
    </message>
    <message>
        <source>a second exit; a map has at most one</source>
        <translation>δεύτερη έξοδος· ένας χάρτης έχει το πολύ μία</translation>
    </message>
    <message>
        <source>“.lay” stands for another format; end the name with “.grid”</source>
        <translation>το «.lay» δηλώνει άλλη μορφή· δώστε όνομα που τελειώνει σε «.grid»</translation>
    </message>
    <message>
        <source>it would be too large to load</source>
        <translation>θα ήταν πολύ μεγάλο για να φορτωθεί</translation>
    </message>
    <message>
        <source>a piece stands in the wall at %1</source>
        <translation>ένα πιόνι βρίσκεται μέσα στον τοίχο στο %1</translation>
    </message>
    <message>
        <source>“%1” does not fit the rest of the game</source>
        <translation>το «%1» δεν συμφωνεί με το υπόλοιπο παιχνίδι</translation>
    </message>
    <message>
        <source>A map holds at most %1 rats, %2 chasers and %3 fish</source>
        <translation>Ένας χάρτης χωρά το πολύ %1 ποντίκια, %2 διώκτες και %3 ψάρια</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Φάντασμα</translation>
    </message>
    <message>
        <source>Collect the fish while a ghost closes in.</source>
        <translation>Μαζέψτε τα ψάρια πριν σας φτάσει το φάντασμα.</translation>
    </message>
    <message>
        <source>Collect every fish to win the level. The ghost moves across first, then up or down, and gets faster with each level. You have one life. Walls stop it, so keep one between you.</source>
        <translation>Μαζέψτε όλα τα ψάρια για να περάσετε το επίπεδο. Το φάντασμα κινείται πρώτα οριζόντια, μετά κάθετα, και γίνεται πιο γρήγορο σε κάθε επίπεδο. Έχετε μία ζωή. Οι τοίχοι το σταματούν, γι’ αυτό έχετε πάντα έναν ανάμεσά σας.</translation>
    </message>
    <message>
        <source>Hunt</source>
        <translation>Κυνήγι</translation>
    </message>
    <message>
        <source>Eat the rats, dodge the chasers, throw up fences.</source>
        <translation>Φάτε ποντίκια, αποφύγετε διώκτες, στήστε φράχτες.</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Γραμμές</translation>
    </message>
    <message>
        <source>See how a line is drawn, and make maps of your own.</source>
        <translation>Δείτε πώς χαράζεται μια γραμμή, φτιάξτε χάρτες.</translation>
    </message>
    <message>
        <source>Put points 1 and 2 on the board, with the brush or the mouse, and turn the line between them into wall. The slider shows how each cell of the line is found. The other tools draw walls and place pieces, and you can play the map in any mode.</source>
        <translation>Βάλτε τα σημεία 1 και 2 στο ταμπλό, με το πινέλο ή με κλικ, και κάντε τοίχο τη γραμμή ανάμεσά τους. Το ρυθμιστικό δείχνει πώς προκύπτει κάθε κελί της γραμμής. Τα άλλα εργαλεία σχεδιάζουν τοίχους και τοποθετούν πιόνια, και μπορείτε να παίξετε τον χάρτη σε οποιαδήποτε λειτουργία.</translation>
    </message>
    <message>
        <source>Pursuit</source>
        <translation>Καταδίωξη</translation>
    </message>
    <message>
        <source>A puzzle: lure the chaser behind a wall, then escape.</source>
        <translation>Γρίφος: παρασύρετε τον διώκτη πίσω από τοίχο και φύγετε.</translation>
    </message>
    <message>
        <source>Rats</source>
        <translation>Ποντίκια</translation>
    </message>
    <message>
        <source>Catch five rats or ten thousand, against the clock.</source>
        <translation>Πιάστε πέντε ποντίκια ή δέκα χιλιάδες, με χρονόμετρο.</translation>
    </message>
    <message>
        <source>Eat every rat before the time runs out. Only your mouth eats: a rat that runs into your side or back bounces off. Every second rat is wary and flees when you come within three cells. Rats gain speed faster than you do, so in later levels corner them or lie in wait.</source>
        <translation>Φάτε όλα τα ποντίκια πριν τελειώσει ο χρόνος. Τρώτε μόνο με το στόμα: ένα ποντίκι που πέφτει στο πλάι ή στην πλάτη σας γυρίζει πίσω. Ένα στα δύο ποντίκια είναι πονηρό και το σκάει όταν πλησιάσετε στα τρία κελιά. Τα ποντίκια κερδίζουν ταχύτητα πιο γρήγορα από εσάς, γι’ αυτό στα ψηλότερα επίπεδα στριμώξτε τα ή στήστε καρτέρι.</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Τοίχοι</translation>
    </message>
    <message>
        <source>Find the shortest way through a maze to the fish.</source>
        <translation>Βρείτε τον συντομότερο δρόμο ως το ψάρι.</translation>
    </message>
    <message>
        <source>Walk to the fish, with the keys or by clicking a cell. Nothing chases you. Par is the fewest steps possible, and undo is unlimited.</source>
        <translation>Πηγαίνετε στο ψάρι, με τα πλήκτρα ή με κλικ σε ένα κελί. Κανείς δεν σας κυνηγά. Το ελάχιστο είναι τα λιγότερα δυνατά βήματα, και η αναίρεση είναι απεριόριστη.</translation>
    </message>
    <message>
        <source>%1 must be one of %2, not “%3”</source>
        <translation>το %1 πρέπει να είναι ένα από τα %2, όχι «%3»</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not “%4”</source>
        <translation>το %1 πρέπει να είναι ακέραιος από %2 έως %3, όχι «%4»</translation>
    </message>
    <message>
        <source>size must be like 31x21, with sides from %1 to %2, not “%3”</source>
        <translation>το size πρέπει να έχει τη μορφή 31x21, με πλευρές από %1 έως %2, όχι «%3»</translation>
    </message>
    <message>
        <source>there can be at most %1 chasers</source>
        <translation>επιτρέπονται το πολύ %1 διώκτες</translation>
    </message>
    <message>
        <source>A side must be from 1 to %1 cells</source>
        <translation>Κάθε πλευρά πρέπει να έχει από 1 έως %1 κελιά</translation>
    </message>
    <message>
        <source>No planks left: they come back when a fence crumbles</source>
        <translation>Τέλος οι σανίδες: επιστρέφουν όταν πέσει ένας φράχτης</translation>
    </message>
    <message>
        <source>A fence needs free floor</source>
        <translation>Ο φράχτης χρειάζεται ελεύθερο δάπεδο</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>Το παιχνίδι τελείωσε</translation>
    </message>
    <message>
        <source>Play has stopped until you continue</source>
        <translation>Το παιχνίδι σταμάτησε μέχρι να συνεχίσετε</translation>
    </message>
    <message>
        <source>%1 is outside the board</source>
        <translation>Το %1 είναι εκτός ταμπλό</translation>
    </message>
    <message>
        <source>That is not possible in %1</source>
        <translation>Αυτό δεν γίνεται στη λειτουργία «%1»</translation>
    </message>
    <message>
        <source>%1: the cat is walled in, which leaves no room to play %2</source>
        <translation>%1: η γάτα είναι κλεισμένη σε τοίχους και δεν μένει χώρος για τη λειτουργία «%2»</translation>
    </message>
    <message>
        <source>There is nothing to continue from</source>
        <translation>Δεν υπάρχει κάτι για να συνεχίσετε</translation>
    </message>
    <message>
        <source>There is nothing to undo</source>
        <translation>Δεν υπάρχει κάτι για αναίρεση</translation>
    </message>
    <message>
        <source>There is nothing to redo</source>
        <translation>Δεν υπάρχει κάτι για επανάληψη</translation>
    </message>
    <message>
        <source>another Gridchase is using it</source>
        <translation>το χρησιμοποιεί άλλο Gridchase</translation>
    </message>
    <message>
        <source>%1. The file was left as it is.</source>
        <translation>%1. Το αρχείο έμεινε ως είχε.</translation>
    </message>
    <message>
        <source>%1. The file was set aside as %2.</source>
        <translation>%1. Το αρχείο φυλάχτηκε ως %2.</translation>
    </message>
    <message>
        <source>Aims ahead of the cat to cut it off, then pounces.</source>
        <translation>Σημαδεύει μπροστά από τη γάτα για να της κόψει τον δρόμο, και ορμά.</translation>
    </message>
    <message>
        <source>Moves across first, then up or down.</source>
        <translation>Κινείται πρώτα οριζόντια, μετά κάθετα.</translation>
    </message>
    <message>
        <source>Takes a shortest route around every wall.</source>
        <translation>Παρακάμπτει κάθε τοίχο από τη συντομότερη διαδρομή.</translation>
    </message>
    <message>
        <source>Heads straight at the cat, and sticks behind walls.</source>
        <translation>Πάει ίσια στη γάτα και κολλάει πίσω από τοίχους.</translation>
    </message>
    <message>
        <source>Chasers</source>
        <translation>Διώκτες</translation>
    </message>
    <message>
        <source>Assisted</source>
        <translation>Με βοήθεια</translation>
    </message>
    <message>
        <source>A run that uses a hint, a rewind, slow speed or a change of settings is marked as assisted, and stays out of the high scores.</source>
        <translation>Μια παρτίδα με υπόδειξη, γύρισμα πίσω, αργή ταχύτητα ή αλλαγή ρυθμίσεων σημειώνεται «με βοήθεια» και δεν μπαίνει στα ρεκόρ.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Κανόνες</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Πλήκτρα</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Ενέργεια</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Πλήκτρο</translation>
    </message>
    <message>
        <source>Second key</source>
        <translation>Δεύτερο πλήκτρο</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Αφαίρεση</translation>
    </message>
    <message>
        <source>Restore all</source>
        <translation>Επαναφορά όλων</translation>
    </message>
    <message>
        <source>Reduced motion: no gliding, no sparks</source>
        <translation>Μειωμένη κίνηση: χωρίς ολίσθηση και σπίθες</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Θέμα</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Γλώσσα</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Ένταση</translation>
    </message>
    <message>
        <source>This build has no sound.</source>
        <translation>Αυτή η έκδοση δεν έχει ήχο.</translation>
    </message>
    <message>
        <source>Look and sound</source>
        <translation>Εμφάνιση και ήχος</translation>
    </message>
    <message>
        <source>Play it again</source>
        <translation>Παίξτε το ξανά</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Λειτουργία</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Επιλογές</translation>
    </message>
    <message>
        <source>Usual options</source>
        <translation>Τυπικές επιλογές</translation>
    </message>
    <message>
        <source>Highest level reached: %1</source>
        <translation>Υψηλότερο επίπεδο: %1</translation>
    </message>
    <message>
        <source>Moves / par</source>
        <translation>Κινήσεις / ελάχιστο</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Σκορ</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Επίπεδο</translation>
    </message>
    <message>
        <source>Settings for %1</source>
        <translation>Ρυθμίσεις: %1</translation>
    </message>
    <message>
        <source>Choose the chasers</source>
        <translation>Επιλογή διωκτών</translation>
    </message>
    <message>
        <source>Board size</source>
        <translation>Μέγεθος ταμπλό</translation>
    </message>
    <message>
        <source>Start every game with this seed</source>
        <translation>Κάθε παιχνίδι ξεκινά με αυτόν τον σπόρο</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Σπόρος</translation>
    </message>
    <message>
        <source>Pieces that the map places stay as it has them.</source>
        <translation>Τα πιόνια που ορίζει ο χάρτης μένουν όπως είναι.</translation>
    </message>
    <message>
        <source>A change starts the level anew and marks this run as assisted.</source>
        <translation>Κάθε αλλαγή ξαναρχίζει το επίπεδο και σημειώνει την παρτίδα «με βοήθεια».</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Πλάτος</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Ύψος</translation>
    </message>
    <message>
        <source>arrives</source>
        <translation>φτάνει</translation>
    </message>
    <message>
        <source>stuck</source>
        <translation>κολλάει</translation>
    </message>
    <message>
        <source>still going</source>
        <translation>συνεχίζει</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Βήματα</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Μήκος</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Βήμα</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Πάσο</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Λύση</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Συνέχεια</translation>
    </message>
    <message>
        <source>Back to the drawing</source>
        <translation>Στο σχέδιο</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Χρονογραμμή</translation>
    </message>
    <message>
        <source>Game speed</source>
        <translation>Ταχύτητα παιχνιδιού</translation>
    </message>
    <message>
        <source>The points are in one cell, so the line is empty.</source>
        <translation>Τα σημεία είναι στο ίδιο κελί, άρα η γραμμή είναι κενή.</translation>
    </message>
    <message>
        <source>Rounded, that is the cell %1.</source>
        <translation>Με στρογγύλευση: το κελί %1.</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Σχεδίαση</translation>
    </message>
    <message>
        <source>Point 1 becomes wall too</source>
        <translation>Τοίχος και στο σημείο 1</translation>
    </message>
    <message>
        <source>Turn the line into wall</source>
        <translation>Η γραμμή να γίνει τοίχος</translation>
    </message>
    <message>
        <source>k, the distance along the line</source>
        <translation>k, η απόσταση πάνω στη γραμμή</translation>
    </message>
    <message>
        <source>Play this map in</source>
        <translation>Παίξτε τον χάρτη ως</translation>
    </message>
    <message>
        <source>Cancel the search</source>
        <translation>Ακύρωση αναζήτησης</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Αποθήκ.</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Μέγεθος</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Σβήσιμο</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Αναζήτηση…</translation>
    </message>
    <message>
        <source>Unknown: the search was cancelled</source>
        <translation>Άγνωστο: η αναζήτηση ακυρώθηκε</translation>
    </message>
    <message>
        <source>Out of the cat&apos;s reach, ringed in red: %1</source>
        <translation>Απρόσιτα για τη γάτα, σε κόκκινο κύκλο: %1</translation>
    </message>
    <message>
        <source>The puzzle can be solved. Par: %1</source>
        <translation>Ο γρίφος λύνεται. Ελάχιστο: %1</translation>
    </message>
    <message>
        <source>The puzzle cannot be solved.</source>
        <translation>Ο γρίφος δεν λύνεται.</translation>
    </message>
    <message>
        <source>Unknown: the search reached its cap</source>
        <translation>Άγνωστο: η αναζήτηση έφτασε στο όριό της</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Το όνομά σας</translation>
    </message>
    <message>
        <source>High score: place %1</source>
        <translation>Ρεκόρ: %1η θέση</translation>
    </message>
    <message>
        <source>Your best on this puzzle</source>
        <translation>Το ρεκόρ σας σε αυτόν τον γρίφο</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Κλείσιμο</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Κατάσταση</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Πινέλο</translation>
    </message>
    <message>
        <source>Point 1</source>
        <translation>Σημείο 1</translation>
    </message>
    <message>
        <source>Point 2</source>
        <translation>Σημείο 2</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Επίπεδο %1</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Κινήσεις</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Ελάχιστο</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>Ζωές</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Ψάρια</translation>
    </message>
    <message>
        <source>Planks</source>
        <translation>Σανίδες</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Χρόνος</translation>
    </message>
    <message>
        <source>This map has no exit, so there is nothing to solve</source>
        <translation>Ο χάρτης δεν έχει έξοδο, άρα δεν υπάρχει κάτι να λυθεί</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Σκορ: %1</translation>
    </message>
    <message>
        <source>You have won the game!</source>
        <translation>Κερδίσατε το παιχνίδι!</translation>
    </message>
    <message>
        <source>Level %1 complete</source>
        <translation>Περάσατε το επίπεδο %1</translation>
    </message>
    <message>
        <source>Moves: %1 · Fewest possible: %2</source>
        <translation>Κινήσεις: %1 · Ελάχιστο: %2</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>Κινήσεις: %1</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>Τέλεια!</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Λύθηκε</translation>
    </message>
    <message>
        <source>Caught!</source>
        <translation>Σας έπιασαν!</translation>
    </message>
    <message>
        <source>%1 takes the move back</source>
        <translation>%1: αναίρεση της κίνησης</translation>
    </message>
    <message>
        <source>Lives left: %1</source>
        <translation>Ζωές που απομένουν: %1</translation>
    </message>
    <message>
        <source>Out of time · Score: %1</source>
        <translation>Τέλος χρόνου · Σκορ: %1</translation>
    </message>
    <message>
        <source>GAME OVER</source>
        <translation>ΤΕΛΟΣ ΠΑΙΧΝΙΔΙΟΥ</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Παύση</translation>
    </message>
    <message>
        <source>The board lost the keyboard focus</source>
        <translation>Το ταμπλό έχασε την εστίαση του πληκτρολογίου</translation>
    </message>
    <message>
        <source>Only your mouth eats: face a rat, or run into it.</source>
        <translation>Τρώτε μόνο με το στόμα: γυρίστε προς ένα ποντίκι ή πέστε πάνω του.</translation>
    </message>
    <message>
        <source>A fence soon crumbles and returns its planks. Pen a rat in for extra points.</source>
        <translation>Ο φράχτης σύντομα πέφτει και επιστρέφει τις σανίδες. Κλείστε μέσα ένα ποντίκι για έξτρα πόντους.</translation>
    </message>
    <message>
        <source>A chaser is near! Drag the mouse across its way to build a fence, or press %1 to drop one behind you.</source>
        <translation>Διώκτης κοντά! Σύρετε τον δείκτη μπροστά του για να στήσετε φράχτη ή πατήστε %1 για να αφήσετε έναν πίσω σας.</translation>
    </message>
    <message>
        <source>You are faster than it is: hold a key down and keep moving.</source>
        <translation>Τρέχετε πιο γρήγορα: κρατήστε πατημένο ένα πλήκτρο και μη σταματάτε.</translation>
    </message>
    <message>
        <source>Wary rats flee when you come near. Drive them into a corner.</source>
        <translation>Τα πονηρά ποντίκια το σκάνε όταν πλησιάζετε. Στριμώξτε τα σε μια γωνία.</translation>
    </message>
    <message>
        <source>Quick catches in a row multiply your points.</source>
        <translation>Τα γρήγορα απανωτά πιασίματα πολλαπλασιάζουν τους πόντους σας.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Γραμμή</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Μολύβι</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Γόμα</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Γάτα</translation>
    </message>
    <message>
        <source>Rat</source>
        <translation>Ποντίκι</translation>
    </message>
    <message>
        <source>Wary rat</source>
        <translation>Πονηρό</translation>
    </message>
    <message>
        <source>Chaser</source>
        <translation>Διώκτης</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Έξοδος</translation>
    </message>
    <message>
        <source>Not while the game is paused</source>
        <translation>Δεν γίνεται όσο το παιχνίδι είναι σε παύση</translation>
    </message>
    <message>
        <source>Press an arrow key to start.</source>
        <translation>Πατήστε ένα βελάκι για να ξεκινήσετε.</translation>
    </message>
    <message>
        <source>Press %1, %2, %3 or %4 to start.</source>
        <translation>Πατήστε %1, %2, %3 ή %4 για να ξεκινήσετε.</translation>
    </message>
    <message>
        <source>%1: new game · %2: same board again · %3: watch again · %4: start page</source>
        <translation>%1: νέο παιχνίδι · %2: ίδιο ταμπλό · %3: ριπλέι · %4: αρχική</translation>
    </message>
    <message>
        <source>%1: go on · %2: watch again</source>
        <translation>%1: συνέχεια · %2: ριπλέι</translation>
    </message>
    <message>
        <source>%1 or a move key: go on · %2: single step · %3: scrub back</source>
        <translation>%1 ή πλήκτρο κίνησης: συνέχεια · %2: ένα βήμα · %3: πίσω στον χρόνο</translation>
    </message>
    <message>
        <source>Searching… %1 cancels.</source>
        <translation>Αναζήτηση… Ακύρωση με %1.</translation>
    </message>
    <message>
        <source>%1: go on · %2: same board again</source>
        <translation>%1: συνέχεια · %2: ίδιο ταμπλό</translation>
    </message>
    <message>
        <source>This can no longer be won: undo 1 move.</source>
        <translation>Δεν μπορείτε πια να κερδίσετε: αναιρέστε 1 κίνηση.</translation>
    </message>
    <message>
        <source>This can no longer be won: undo %1 moves.</source>
        <translation>Δεν μπορείτε πια να κερδίσετε: αναιρέστε %1 κινήσεις.</translation>
    </message>
    <message>
        <source>This map cannot be won.</source>
        <translation>Σε αυτόν τον χάρτη η νίκη είναι αδύνατη.</translation>
    </message>
    <message>
        <source>%1: undo · %2: watch again</source>
        <translation>%1: αναίρεση · %2: ριπλέι</translation>
    </message>
    <message>
        <source>This map has no exit: stay free for as long as you can. %1 waits a turn.</source>
        <translation>Ο χάρτης δεν έχει έξοδο: αντέξτε όσο μπορείτε. Με %1 πάτε πάσο.</translation>
    </message>
    <message>
        <source>Drag out a line, or move the brush and press %1 and %2. %3 turns the line into wall.</source>
        <translation>Σύρετε μια γραμμή, ή μετακινήστε το πινέλο και πατήστε %1 και %2. Με %3 η γραμμή γίνεται τοίχος.</translation>
    </message>
    <message>
        <source>Click or drag on the board, or move the brush and press %1.</source>
        <translation>Κάντε κλικ ή σύρετε στο ταμπλό, ή μετακινήστε το πινέλο και πατήστε %1.</translation>
    </message>
    <message>
        <source>Every strategy races after a standing cat. Click another start, or press %1 to end.</source>
        <translation>Όλες οι στρατηγικές τρέχουν προς μια ακίνητη γάτα. Κάντε κλικ σε άλλη αφετηρία ή πατήστε %1 για τέλος.</translation>
    </message>
    <message>
        <source>Replay · %1: play on from here · %2: back to now</source>
        <translation>Ριπλέι · %1: συνέχεια από εδώ · %2: πίσω στο τώρα</translation>
    </message>
    <message>
        <source>Looking back · %1: play on from here · %2: back to now</source>
        <translation>Αναδρομή · %1: συνέχεια από εδώ · %2: πίσω στο τώρα</translation>
    </message>
    <message>
        <source>It has caught the cat.</source>
        <translation>Έπιασε τη γάτα.</translation>
    </message>
    <message>
        <source>A race needs its start and the cat on the floor</source>
        <translation>Στον αγώνα, η αφετηρία και η γάτα πρέπει να είναι σε δάπεδο</translation>
    </message>
    <message>
        <source>The cat cannot get there</source>
        <translation>Η γάτα δεν μπορεί να φτάσει εκεί</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Ταμπλό</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Κίνηση πάνω</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Κίνηση κάτω</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Κίνηση αριστερά</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Κίνηση δεξιά</translation>
    </message>
    <message>
        <source>Drop a fence, wait a turn, or use the tool</source>
        <translation>Φράχτης, πάσο ή χρήση του εργαλείου</translation>
    </message>
    <message>
        <source>Go on, or draw the line</source>
        <translation>Συνέχεια ή χάραξη της γραμμής</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Παύση</translation>
    </message>
    <message>
        <source>New board</source>
        <translation>Νέο ταμπλό</translation>
    </message>
    <message>
        <source>Retry this board</source>
        <translation>Ξανά το ίδιο ταμπλό</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Αναίρεση</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Επανάληψη</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Υπόδειξη</translation>
    </message>
    <message>
        <source>Show the solution</source>
        <translation>Εμφάνιση λύσης</translation>
    </message>
    <message>
        <source>Single step</source>
        <translation>Ένα βήμα</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Πιο αργά</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Πιο γρήγορα</translation>
    </message>
    <message>
        <source>Scrub back</source>
        <translation>Πίσω στον χρόνο</translation>
    </message>
    <message>
        <source>Scrub forward</source>
        <translation>Μπροστά στον χρόνο</translation>
    </message>
    <message>
        <source>Instant replay</source>
        <translation>Άμεσο ριπλέι</translation>
    </message>
    <message>
        <source>See the chase</source>
        <translation>Ανάλυση</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>Ίχνη</translation>
    </message>
    <message>
        <source>Lines of sight</source>
        <translation>Γραμμές όρασης</translation>
    </message>
    <message>
        <source>Targets and routes</source>
        <translation>Στόχοι και διαδρομές</translation>
    </message>
    <message>
        <source>Distance heat map</source>
        <translation>Χάρτης αποστάσεων</translation>
    </message>
    <message>
        <source>Alarm zone and mouth</source>
        <translation>Ζώνη κινδύνου και στόμα</translation>
    </message>
    <message>
        <source>Select the next chaser</source>
        <translation>Επόμενος διώκτης</translation>
    </message>
    <message>
        <source>Race the strategies</source>
        <translation>Αγώνας στρατηγικών</translation>
    </message>
    <message>
        <source>Next tool</source>
        <translation>Επόμενο εργαλείο</translation>
    </message>
    <message>
        <source>Resize the map…</source>
        <translation>Αλλαγή μεγέθους χάρτη…</translation>
    </message>
    <message>
        <source>Clear the map</source>
        <translation>Σβήσιμο χάρτη</translation>
    </message>
    <message>
        <source>Edit this map</source>
        <translation>Επεξεργασία χάρτη</translation>
    </message>
    <message>
        <source>Play this map</source>
        <translation>Παίξτε τον χάρτη</translation>
    </message>
    <message>
        <source>Open map…</source>
        <translation>Άνοιγμα χάρτη…</translation>
    </message>
    <message>
        <source>Save map</source>
        <translation>Αποθήκευση χάρτη</translation>
    </message>
    <message>
        <source>Save map as…</source>
        <translation>Αποθήκευση χάρτη ως…</translation>
    </message>
    <message>
        <source>Export picture…</source>
        <translation>Εξαγωγή εικόνας…</translation>
    </message>
    <message>
        <source>Save game…</source>
        <translation>Αποθήκευση παιχνιδιού…</translation>
    </message>
    <message>
        <source>Load game…</source>
        <translation>Φόρτωση παιχνιδιού…</translation>
    </message>
    <message>
        <source>Copy game code</source>
        <translation>Αντιγραφή κωδικού παιχνιδιού</translation>
    </message>
    <message>
        <source>Paste game code</source>
        <translation>Επικόλληση κωδικού παιχνιδιού</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Μεγέθυνση</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Σμίκρυνση</translation>
    </message>
    <message>
        <source>Whole board</source>
        <translation>Όλο το ταμπλό</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Πλήρης οθόνη</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Σίγαση</translation>
    </message>
    <message>
        <source>High scores</source>
        <translation>Ρεκόρ</translation>
    </message>
    <message>
        <source>Game settings…</source>
        <translation>Ρυθμίσεις παιχνιδιού…</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>Προτιμήσεις…</translation>
    </message>
    <message>
        <source>Rules and keys</source>
        <translation>Κανόνες και πλήκτρα</translation>
    </message>
    <message>
        <source>About Gridchase</source>
        <translation>Σχετικά με το Gridchase</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Έξοδος</translation>
    </message>
    <message>
        <source>%1 is the key for both “%2” and “%3”</source>
        <translation>Το %1 αντιστοιχεί και στο «%2» και στο «%3»</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Όπως το σύστημα</translation>
    </message>
    <message>
        <source>Where each chaser has been.</source>
        <translation>Από πού πέρασε κάθε διώκτης.</translation>
    </message>
    <message>
        <source>Straight to the cat; dotted past a wall.</source>
        <translation>Ευθεία ως τη γάτα· διάστικτη μετά από τοίχο.</translation>
    </message>
    <message>
        <source>Route length to the cat, from near (red) to far (blue). Zoom in for numbers.</source>
        <translation>Μήκος διαδρομής ως τη γάτα, από κοντά (κόκκινο) έως μακριά (μπλε). Μεγεθύνετε για αριθμούς.</translation>
    </message>
    <message>
        <source>Wary rats flee inside the frame. The filled cell is the mouth.</source>
        <translation>Μέσα στο πλαίσιο τα πονηρά ποντίκια το σκάνε. Το γεμάτο κελί είναι το στόμα.</translation>
    </message>
    <message>
        <source>the disk is full or the folder is read-only</source>
        <translation>ο δίσκος είναι γεμάτος ή ο φάκελος είναι μόνο για ανάγνωση</translation>
    </message>
    <message>
        <source>Follow the desktop</source>
        <translation>Όπως η επιφάνεια εργασίας</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Φωτεινό</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Σκούρο</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Υψηλή αντίθεση</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>Ρετρό</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Όλα τα αρχεία</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Χάρτες</translation>
    </message>
    <message>
        <source>Your drawing has not been saved. Save it?</source>
        <translation>Το σχέδιό σας δεν έχει αποθηκευτεί. Να αποθηκευτεί;</translation>
    </message>
    <message>
        <source>%1: pieces out of the cat&apos;s reach: %2</source>
        <translation>%1: πιόνια απρόσιτα για τη γάτα: %2</translation>
    </message>
    <message>
        <source>%1 (unsaved)</source>
        <translation>%1 (μη αποθηκευμένο)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Παιχνίδι</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Νέο παιχνίδι</translation>
    </message>
    <message>
        <source>Mo&amp;ve</source>
        <translation>&amp;Κίνηση</translation>
    </message>
    <message>
        <source>&amp;Maps</source>
        <translation>&amp;Χάρτες</translation>
    </message>
    <message>
        <source>Arenas</source>
        <translation>Αρένες</translation>
    </message>
    <message>
        <source>V&amp;iew</source>
        <translation>Π&amp;ροβολή</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>Ρυ&amp;θμίσεις</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Βοήθεια</translation>
    </message>
    <message>
        <source>%1 plays · %2 quits</source>
        <translation>%1: παιχνίδι · %2: έξοδος</translation>
    </message>
    <message>
        <source>Continue drawing</source>
        <translation>Συνέχεια σχεδίασης</translation>
    </message>
    <message>
        <source>Continue %1, level %2</source>
        <translation>Συνέχεια: %1, επίπεδο %2</translation>
    </message>
    <message>
        <source>Copied %1. Paste it into Gridchase to get this board.</source>
        <translation>Αντιγράφηκε το %1. Επικολλήστε το στο Gridchase για να πάρετε αυτό το ταμπλό.</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Αποθηκευμένα παιχνίδια</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Αποθηκεύτηκε το %1</translation>
    </message>
    <message>
        <source>A cat on a grid, and chasers that show how they think.</source>
        <translation>Μια γάτα σε πλέγμα, και διώκτες που δείχνουν πώς σκέφτονται.</translation>
    </message>
    <message>
        <source>The translations are model-translated.</source>
        <translation>Οι μεταφράσεις έγιναν από μοντέλο τεχνητής νοημοσύνης.</translation>
    </message>
    <message>
        <source>Eat every rat to win the level; only your mouth eats. Being caught costs one of your three lives. Drag with the mouse, or click two cells, to build a fence: it costs one plank a cell and gives them back when it crumbles. Quick catches in a row multiply the score, and a rat penned in by a fence counts triple.</source>
        <translation>Φάτε όλα τα ποντίκια για να περάσετε το επίπεδο· τρώτε μόνο με το στόμα. Αν σας πιάσει διώκτης, χάνετε μία από τις τρεις ζωές σας. Σύρετε τον δείκτη ή κάντε κλικ σε δύο κελιά για να στήσετε φράχτη: κοστίζει μία σανίδα ανά κελί και τις επιστρέφει όταν πέσει. Τα γρήγορα απανωτά πιασίματα πολλαπλασιάζουν το σκορ, και ένα ποντίκι κλεισμένο σε φράχτη μετρά τριπλά.</translation>
    </message>
    <message>
        <source>Or click one, and read under the board why it takes its next step.</source>
        <translation>Ή κάντε κλικ σε έναν και διαβάστε κάτω από το ταμπλό γιατί κάνει το επόμενο βήμα.</translation>
    </message>
    <message>
        <source>Costs %1 of %2 planks</source>
        <translation>Κοστίζει %1 από %2 σανίδες</translation>
    </message>
    <message>
        <source>it has no “version” line, or is not in UTF-8</source>
        <translation>δεν έχει γραμμή «version» ή δεν είναι σε UTF-8</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Εντάξει</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Άκυρο</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Κλείσιμο</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Απόρριψη</translation>
    </message>
    <message>
        <source>To see how you were caught, press %1.</source>
        <translation>Για να δείτε πώς σας έπιασαν, πατήστε %1.</translation>
    </message>
    <message>
        <source>Type your name, then press Enter.</source>
        <translation>Γράψτε το όνομά σας και πατήστε Enter.</translation>
    </message>
    <message>
        <source>Your unsaved drawing has been recovered: choose Lines to go on with it.</source>
        <translation>Το μη αποθηκευμένο σχέδιό σας ανακτήθηκε: επιλέξτε Γραμμές για να το συνεχίσετε.</translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation>δεν είναι κανονικό αρχείο</translation>
    </message>
    <message>
        <source>the disk is full, or the file has reached a limit on its size</source>
        <translation>ο δίσκος είναι γεμάτος ή το αρχείο έφτασε σε όριο μεγέθους</translation>
    </message>
    <message>
        <source>a “key: value” line belongs above the rows</source>
        <translation>μια γραμμή «κλειδί: τιμή» μπαίνει πάνω από τις σειρές</translation>
    </message>
    <message>
        <source>only the first player is the cat; the others are taken as floor</source>
        <translation>μόνο ο πρώτος παίκτης είναι η γάτα· οι άλλοι θεωρούνται δάπεδο</translation>
    </message>
    <message>
        <source>the unknown letter “%1” is taken as floor</source>
        <translation>το άγνωστο γράμμα «%1» θεωρείται δάπεδο</translation>
    </message>
    <message>
        <source>the type “%1” is read as “octile”</source>
        <translation>ο τύπος «%1» διαβάζεται ως «octile»</translation>
    </message>
    <message>
        <source>the height is given as %1, so the text from here on is left out</source>
        <translation>το ύψος δηλώνεται %1, οπότε το κείμενο από εδώ και πέρα παραλείπεται</translation>
    </message>
    <message>
        <source>it is from a newer Gridchase (format version %1; this one reads %2)</source>
        <translation>προέρχεται από νεότερο Gridchase (έκδοση μορφής %1· αυτό διαβάζει την %2)</translation>
    </message>
    <message>
        <source>“%1” is given twice</source>
        <translation>το «%1» δίνεται δύο φορές</translation>
    </message>
    <message>
        <source>the key</source>
        <translation>το κλειδί</translation>
    </message>
    <message>
        <source>it needs revision %1 of the rules, from a newer Gridchase; this one has %2</source>
        <translation>χρειάζεται την αναθεώρηση %1 των κανόνων, από νεότερο Gridchase· αυτό έχει την %2</translation>
    </message>
    <message>
        <source>This map places its own rats</source>
        <translation>Αυτός ο χάρτης τοποθετεί δικούς του αρουραίους</translation>
    </message>
    <message>
        <source>a recording holds at most %1 hours of game time</source>
        <translation>μια εγγραφή χωρά έως %1 ώρες παιχνιδιού</translation>
    </message>
    <message>
        <source>a recording holds at most %1 inputs</source>
        <translation>μια εγγραφή χωρά έως %1 εντολές</translation>
    </message>
    <message>
        <source>a recording holds at most %1 new boards and lives</source>
        <translation>μια εγγραφή χωρά έως %1 νέα ταμπλό και ζωές</translation>
    </message>
    <message>
        <source>the option</source>
        <translation>η επιλογή</translation>
    </message>
    <message>
        <source>“%1” is not a command, or has the wrong arguments</source>
        <translation>Το «%1» δεν είναι εντολή ή έχει λάθος ορίσματα</translation>
    </message>
    <message>
        <source>“%1” has at most %2 characters</source>
        <translation>το «%1» έχει έως %2 χαρακτήρες</translation>
    </message>
    <message>
        <source>This map is to be solved without hints</source>
        <translation>Αυτός ο χάρτης λύνεται χωρίς υποδείξεις</translation>
    </message>
    <message>
        <source>the recording is too long to watch; --headless can still check it</source>
        <translation>η εγγραφή είναι πολύ μεγάλη για προβολή· το --headless μπορεί να την ελέγξει</translation>
    </message>
    <message>
        <source>Allow hints</source>
        <translation>Να επιτρέπονται υποδείξεις</translation>
    </message>
    <message>
        <source>Shown under the board as play begins</source>
        <translation>Φαίνεται κάτω από το ταμπλό στην αρχή του παιχνιδιού</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Τίτλος</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Περιγραφή</translation>
    </message>
    <message>
        <source>%1. The recording ends here.</source>
        <translation>%1. Η εγγραφή τελειώνει εδώ.</translation>
    </message>
    <message>
        <source>%1 holds what came before this. The recording ends here.</source>
        <translation>Το %1 περιέχει όσα προηγήθηκαν. Η εγγραφή τελειώνει εδώ.</translation>
    </message>
    <message>
        <source>Previous level</source>
        <translation>Προηγούμενο επίπεδο</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Επόμενο επίπεδο</translation>
    </message>
    <message>
        <source>Map properties…</source>
        <translation>Ιδιότητες χάρτη…</translation>
    </message>
    <message>
        <source>Save this run as a recording…</source>
        <translation>Αποθήκευση παρτίδας ως εγγραφής…</translation>
    </message>
    <message>
        <source>Watch a recording…</source>
        <translation>Προβολή εγγραφής…</translation>
    </message>
    <message>
        <source>Move or click</source>
        <translation>Κίνηση ή κλικ</translation>
    </message>
    <message>
        <source>The recording ends here · %1: watch it again · %2: start page</source>
        <translation>Η εγγραφή τελειώνει εδώ · %1: ξανά · %2: αρχική</translation>
    </message>
    <message>
        <source>%1: pause</source>
        <translation>%1: παύση</translation>
    </message>
    <message>
        <source>%1: go on</source>
        <translation>%1: συνέχεια</translation>
    </message>
    <message>
        <source>%1, %2: scrub</source>
        <translation>%1, %2: πίσω, μπροστά</translation>
    </message>
    <message>
        <source>%1, %2: other levels</source>
        <translation>%1, %2: άλλα επίπεδα</translation>
    </message>
    <message>
        <source>%1: why this step?</source>
        <translation>%1: γιατί αυτό το βήμα;</translation>
    </message>
    <message>
        <source>Put a cat on the map first</source>
        <translation>Βάλτε πρώτα μια γάτα στον χάρτη</translation>
    </message>
    <message>
        <source>Recording · %1 of %2</source>
        <translation>Εγγραφή · %1 από %2</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Εγγραφή</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Στρατηγική</translation>
    </message>
    <message>
        <source>No choice</source>
        <translation>Χωρίς επιλογή</translation>
    </message>
    <message>
        <source>Paint over a chaser to change its strategy.</source>
        <translation>Ζωγραφίστε πάνω σε έναν διώκτη για να αλλάξετε τη στρατηγική του.</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Ιδιότητες</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>Εγγραφές</translation>
    </message>
    <message>
        <source>%1 holds only the start of this run, which is longer than a recording can be</source>
        <translation>Το %1 περιέχει μόνο την αρχή της παρτίδας, που ξεπερνά το όριο μιας εγγραφής</translation>
    </message>
    <message>
        <source>Playing %1 through…</source>
        <translation>Ανάγνωση του %1…</translation>
    </message>
    <message>
        <source>%1: wait</source>
        <translation>%1: πάσο</translation>
    </message>
    <message>
        <source>%1: undo</source>
        <translation>%1: αναίρεση</translation>
    </message>
    <message>
        <source>%1: hint</source>
        <translation>%1: υπόδειξη</translation>
    </message>
    <message>
        <source>A game that is loaded from a file stays out too. Continue, on the start page, counts.</source>
        <translation>Το ίδιο ισχύει για παιχνίδι που φορτώνεται από αρχείο. Η «Συνέχεια» στην αρχική μετράει.</translation>
    </message>
    <message>
        <source>That key only changes other keys, and cannot be used.</source>
        <translation>Αυτό το πλήκτρο αλλάζει μόνο άλλα πλήκτρα και δεν μπορεί να χρησιμοποιηθεί.</translation>
    </message>
    <message>
        <source>%1, from level %2</source>
        <translation>%1, από το επίπεδο %2</translation>
    </message>
    <message>
        <source>Another Gridchase has taken over that game</source>
        <translation>Ένα άλλο Gridchase ανέλαβε αυτό το παιχνίδι</translation>
    </message>
    <message>
        <source>Unranked</source>
        <translation>Εκτός κατάταξης</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>Άλλα παιχνίδια</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>Το %1 υπάρχει ήδη. Να αντικατασταθεί;</translation>
    </message>
    <message>
        <source>Press %1 again to give up this game.</source>
        <translation>Πατήστε ξανά %1 για να εγκαταλείψετε αυτό το παιχνίδι.</translation>
    </message>
    <message>
        <source>Press %1 again if this run may stay out of the high scores.</source>
        <translation>Πατήστε ξανά %1 αν η παρτίδα μπορεί να μείνει εκτός κατάταξης.</translation>
    </message>
    <message>
        <source>it has been changed or removed meanwhile</source>
        <translation>άλλαξε ή διαγράφηκε στο μεταξύ</translation>
    </message>
    <message>
        <source>From a save</source>
        <translation>Από αποθήκευση</translation>
    </message>
    <message>
        <source>Prop</source>
        <translation>Αντικείμενο</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Νερό</translation>
    </message>
    <message>
        <source>Cat flap</source>
        <translation>Γατοπορτάκι</translation>
    </message>
    <message>
        <source>Rat gap</source>
        <translation>Χαραμάδα</translation>
    </message>
    <message>
        <source>Gangway up</source>
        <translation>Ράμπα προς τα πάνω</translation>
    </message>
    <message>
        <source>Gangway down</source>
        <translation>Ράμπα προς τα κάτω</translation>
    </message>
    <message>
        <source>Gangway left</source>
        <translation>Ράμπα προς τα αριστερά</translation>
    </message>
    <message>
        <source>Gangway right</source>
        <translation>Ράμπα προς τα δεξιά</translation>
    </message>
    <message>
        <source>a second bell; a map has at most one</source>
        <translation>δεύτερο κουδούνι· ένας χάρτης έχει το πολύ ένα</translation>
    </message>
    <message>
        <source>A map holds at most %1 each of holes, cheeses and catnip</source>
        <translation>Ένας χάρτης χωράει έως %1 τρύπες, τυριά και γατόχορτα από το καθένα</translation>
    </message>
    <message>
        <source>Rat hole</source>
        <translation>Ποντικότρυπα</translation>
    </message>
    <message>
        <source>Cheese</source>
        <translation>Τυρί</translation>
    </message>
    <message>
        <source>Catnip</source>
        <translation>Γατόχορτο</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>Κουδούνι</translation>
    </message>
    <message>
        <source>Gnawer</source>
        <translation>Ροκανιστής</translation>
    </message>
    <message>
        <source>Rat King</source>
        <translation>Ποντικοβασιλιάς</translation>
    </message>
    <message>
        <source>Kitchen</source>
        <translation>Κουζίνα</translation>
    </message>
    <message>
        <source>Cellar</source>
        <translation>Κελάρι</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Κήπος</translation>
    </message>
    <message>
        <source>Docks</source>
        <translation>Λιμάνι</translation>
    </message>
    <message>
        <source>Rooftops</source>
        <translation>Στέγες</translation>
    </message>
    <message>
        <source>%1 is played on boards of up to %2 cells a side</source>
        <translation>Το «%1» παίζεται σε ταμπλό με πλευρά έως %2 κελιά</translation>
    </message>
    <message>
        <source>there is no room around the cat for cheese, a hole and the chasers</source>
        <translation>δεν υπάρχει χώρος γύρω από τη γάτα για τυρί, τρύπα και διώκτες</translation>
    </message>
    <message>
        <source>Roundup</source>
        <translation>Μάντρωμα</translation>
    </message>
    <message>
        <source>Read the wave, close the pen, run in and feast.</source>
        <translation>Διαβάστε το κύμα, κλείστε το μαντρί, μπείτε και φάτε.</translation>
    </message>
    <message>
        <source>Rats come in waves to carry off your cheese; outlast them with some left. Drag with the mouse to build a fence. Shut rats into a small space that has no hole, hop in and feast: a pen of n pays 100 × n². A loose rat pays little and fills your mouth for a moment. Eating earns planks. Catnip turns the tables; the bell doubles your points and hurries the chasers. Two can play together: one runs with the keys while the other builds with the mouse.</source>
        <translation>Τα ποντίκια έρχονται σε κύματα για το τυρί σας· αντέξτε ώσπου να τελειώσουν χωρίς να το χάσετε όλο. Σύρετε το ποντίκι του υπολογιστή για να χτίσετε φράχτη. Κλείστε τα σε μικρό χώρο χωρίς τρύπα, πηδήξτε μέσα και φάτε: ένα μαντρί με n δίνει 100 × n². Ένα ελεύθερο ποντίκι δίνει λίγα και σας γεμίζει για λίγο το στόμα. Τρώγοντας κερδίζετε σανίδες. Το γατόχορτο αντιστρέφει τους ρόλους· το κουδούνι διπλασιάζει τους πόντους και επιταχύνει τους διώκτες. Μπορούν να παίξουν δύο μαζί: ο ένας τρέχει με τα πλήκτρα και ο άλλος χτίζει σύροντας.</translation>
    </message>
    <message>
        <source>Today&apos;s board</source>
        <translation>Το σημερινό</translation>
    </message>
    <message>
        <source>Three minutes of Roundup, the same for everyone today.</source>
        <translation>Τρία λεπτά Μάντρωμα, ίδια για όλους σήμερα.</translation>
    </message>
    <message>
        <source>Roundup on a board that the date decides. Keep some cheese for three minutes, and score all you can: the sooner a wave is eaten, the sooner the next one comes. Each day has its own high scores.</source>
        <translation>Μάντρωμα σε ταμπλό που το ορίζει η ημερομηνία. Κρατήστε λίγο τυρί για τρία λεπτά και μαζέψτε όσους πόντους μπορείτε: όσο νωρίτερα φαγωθεί ένα κύμα, τόσο νωρίτερα έρχεται το επόμενο. Κάθε μέρα έχει τα δικά της ρεκόρ.</translation>
    </message>
    <message>
        <source>No planks left: eat a rat, or wait a moment</source>
        <translation>Τέλος οι σανίδες: φάτε ένα ποντίκι ή περιμένετε λίγο</translation>
    </message>
    <message>
        <source>no rat could carry the cheese at %1 to a hole</source>
        <translation>κανένα ποντίκι δεν μπορεί να πάει το τυρί του %1 σε τρύπα</translation>
    </message>
    <message>
        <source>the rats of the hole at %1 cannot get to any cheese</source>
        <translation>τα ποντίκια της τρύπας στο %1 δεν φτάνουν σε κανένα τυρί</translation>
    </message>
    <message>
        <source>Stitch the spider climbs over fences</source>
        <translation>η Βελονιά, η αράχνη, σκαρφαλώνει στους φράχτες</translation>
    </message>
    <message>
        <source>Wisp the ghost drifts through fences, slowly</source>
        <translation>η Πνοή, το φάντασμα, περνά αργά μέσα από τους φράχτες</translation>
    </message>
    <message>
        <source>Cuts off the cat&apos;s ways out, while the nearest closes in.</source>
        <translation>Κόβει τις διεξόδους της γάτας, ενώ ο πιο κοντινός πλησιάζει.</translation>
    </message>
    <message>
        <source>Sly the fox goes round fences, and hunts in a pack</source>
        <translation>η Πονήρω, η αλεπού, παρακάμπτει τους φράχτες και κυνηγά σε αγέλη</translation>
    </message>
    <message>
        <source>Bruno the hound chews through fences</source>
        <translation>ο Μπρούνο, το λαγωνικό, ροκανίζει τους φράχτες</translation>
    </message>
    <message>
        <source>Blink the eye is blinded by a fence</source>
        <translation>ο Βλεφάρης, το μάτι, τυφλώνεται από τους φράχτες</translation>
    </message>
    <message>
        <source>The cat is wild with catnip, so it runs away.</source>
        <translation>Η γάτα έχει ξετρελαθεί με το γατόχορτο, οπότε το βάζει στα πόδια.</translation>
    </message>
    <message>
        <source>A fence hides the cat from it, so it stays.</source>
        <translation>Ένας φράχτης του κρύβει τη γάτα, οπότε μένει.</translation>
    </message>
    <message>
        <source>It is dazed, and does no harm until it comes round.</source>
        <translation>Είναι ζαλισμένος και ακίνδυνος ώσπου να συνέλθει.</translation>
    </message>
    <message>
        <source>In Roundup, %1.</source>
        <translation>Στο Μάντρωμα, %1.</translation>
    </message>
    <message>
        <source>In Roundup, %1 and %2 place the two ends of a fence at the cat. To place them elsewhere, hold Shift and aim with the move keys.</source>
        <translation>Στο Μάντρωμα, τα %1 και %2 βάζουν τις δύο άκρες ενός φράχτη στη γάτα. Για να τις βάλετε αλλού, κρατήστε το Shift και σημαδέψτε με τα πλήκτρα κίνησης.</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Κύματα</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Μουσική</translation>
    </message>
    <message>
        <source>%1 gives the usual waves, and %2 doubles them.</source>
        <translation>Το %1 δίνει τα συνηθισμένα κύματα και το %2 τα διπλασιάζει.</translation>
    </message>
    <message>
        <source>Put point 1 of a line or fence</source>
        <translation>Σημείο 1 γραμμής ή φράχτη</translation>
    </message>
    <message>
        <source>Put point 2 of a line or fence</source>
        <translation>Σημείο 2 γραμμής ή φράχτη</translation>
    </message>
    <message>
        <source>The cheese is gone!</source>
        <translation>Πάει το τυρί!</translation>
    </message>
    <message>
        <source>Penned! Hop over your fence and feast, before it falls.</source>
        <translation>Τα μαντρώσατε! Πηδήξτε τον φράχτη και φάτε, πριν πέσει.</translation>
    </message>
    <message>
        <source>A loose rat fills your mouth for a moment. Rats in a pen go down at once, and pay far more.</source>
        <translation>Ένα ελεύθερο ποντίκι σάς γεμίζει για λίγο το στόμα. Τα μαντρωμένα κατεβαίνουν αμέσως και δίνουν πολύ περισσότερα.</translation>
    </message>
    <message>
        <source>That wedge is lost. Catch a thief before it gets home!</source>
        <translation>Αυτό το κομμάτι χάθηκε. Πιάστε τον κλέφτη πριν φτάσει στην τρύπα!</translation>
    </message>
    <message>
        <source>Catnip! Bowl the chasers over, and eat as fast as you like.</source>
        <translation>Γατόχορτο! Ρίξτε κάτω τους διώκτες και φάτε όσο γρήγορα θέλετε.</translation>
    </message>
    <message>
        <source>The bell doubles your points, but the chasers hear it and hurry.</source>
        <translation>Το κουδούνι διπλασιάζει τους πόντους, αλλά οι διώκτες το ακούν και βιάζονται.</translation>
    </message>
    <message>
        <source>Without the mouse: %1 drops a fence behind you, and %2 and %3 place the ends of a line.</source>
        <translation>Μόνο με πλήκτρα: το %1 ρίχνει φράχτη πίσω σας, και τα %2 και %3 βάζουν τις άκρες μιας γραμμής.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Keep all the cheese</source>
        <translation>Κρατήστε όλο το τυρί</translation>
    </message>
    <message>
        <source>Catches</source>
        <translation>Πιασίματα</translation>
    </message>
    <message>
        <source>Cheese left</source>
        <translation>Τυρί που έμεινε</translation>
    </message>
    <message>
        <source>You held out!</source>
        <translation>Αντέξατε!</translation>
    </message>
    <message>
        <source>The Rat King is overthrown!</source>
        <translation>Ο Ποντικοβασιλιάς έπεσε!</translation>
    </message>
    <message>
        <source>From the kitchen to the rooftops, the cheese is safe. The end.
Go on, and every board from here is a new one.</source>
        <translation>Από την κουζίνα ως τις στέγες, το τυρί είναι ασφαλές. Τέλος.
Συνεχίστε, και κάθε ταμπλό από εδώ θα είναι καινούργιο.</translation>
    </message>
    <message>
        <source>It can be played in Roundup.</source>
        <translation>Μπορεί να παιχτεί στο Μάντρωμα.</translation>
    </message>
    <message>
        <source>Wave</source>
        <translation>Κύμα</translation>
    </message>
    <message>
        <source>Streak %1</source>
        <translation>Σερί %1</translation>
    </message>
    <message>
        <source>Its way if the cat stood still. A ring is its target, a cross is where it sticks. Against a pack, the cells that the cat can reach first are tinted.</source>
        <translation>Η πορεία του αν η γάτα έμενε ακίνητη. Ο κύκλος είναι ο στόχος του, ο σταυρός εκεί που κολλάει. Απέναντι σε αγέλη, χρωματίζονται τα κελιά όπου η γάτα φτάνει πρώτη.</translation>
    </message>
    <message>
        <source>Empty pen</source>
        <translation>Άδειο μαντρί</translation>
    </message>
    <message>
        <source>Pen of %1: +%2</source>
        <translation>Μαντρί με %1: +%2</translation>
    </message>
    <message>
        <source>The Pantry</source>
        <translation>Η αποθήκη</translation>
    </message>
    <message>
        <source>Let the rats run into the pantry, then drag a fence across its door.</source>
        <translation>Αφήστε τα ποντίκια να μπουν στην αποθήκη και σύρετε έναν φράχτη στην πόρτα της.</translation>
    </message>
    <message>
        <source>The Long Hall</source>
        <translation>Ο μακρύς διάδρομος</translation>
    </message>
    <message>
        <source>Round the Table</source>
        <translation>Γύρω από το τραπέζι</translation>
    </message>
    <message>
        <source>Rats go round a fence, so one line sends them the long way.</source>
        <translation>Τα ποντίκια παρακάμπτουν τον φράχτη, οπότε μία γραμμή τα στέλνει από τον μακρύ δρόμο.</translation>
    </message>
    <message>
        <source>Bruno&apos;s Bowl</source>
        <translation>Το μπολ του Μπρούνο</translation>
    </message>
    <message>
        <source>Bruno chews through any fence, so lead him away from your pens.</source>
        <translation>Ο Μπρούνο ροκανίζει κάθε φράχτη, γι’ αυτό τραβήξτε τον μακριά από τα μαντριά σας.</translation>
    </message>
    <message>
        <source>Dinner Rush</source>
        <translation>Ώρα για δείπνο</translation>
    </message>
    <message>
        <source>Sharp Teeth</source>
        <translation>Κοφτερά δόντια</translation>
    </message>
    <message>
        <source>Gnawers bite their way out. Be at the pen before you shut it.</source>
        <translation>Οι ροκανιστές ανοίγουν δρόμο με τα δόντια. Να είστε στο μαντρί πριν το κλείσετε.</translation>
    </message>
    <message>
        <source>Barrel Rows</source>
        <translation>Σειρές βαρελιών</translation>
    </message>
    <message>
        <source>Narrow rows take few planks, but mind the gaps between the barrels.</source>
        <translation>Οι στενοί διάδρομοι θέλουν λίγες σανίδες, αλλά προσέξτε τα κενά ανάμεσα στα βαρέλια.</translation>
    </message>
    <message>
        <source>The Vault</source>
        <translation>Η κρύπτη</translation>
    </message>
    <message>
        <source>Four doors, and a ghost that no fence will stop.</source>
        <translation>Τέσσερις πόρτες κι ένα φάντασμα που κανένας φράχτης δεν σταματά.</translation>
    </message>
    <message>
        <source>Bad Company</source>
        <translation>Κακές παρέες</translation>
    </message>
    <message>
        <source>A gnawer lets the others out with it, so eat the gnawers first.</source>
        <translation>Ο ροκανιστής ελευθερώνει και τα άλλα, γι’ αυτό φάτε πρώτα τους ροκανιστές.</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>Σταυροδρόμι</translation>
    </message>
    <message>
        <source>The Cat Flap</source>
        <translation>Το γατοπορτάκι</translation>
    </message>
    <message>
        <source>Only you fit through a flap. Let everyone else go round.</source>
        <translation>Μόνο εσείς χωράτε στο πορτάκι. Οι άλλοι ας πάνε γύρω γύρω.</translation>
    </message>
    <message>
        <source>Flower Beds</source>
        <translation>Παρτέρια</translation>
    </message>
    <message>
        <source>Only rats fit through a gap, and one plank is enough to stop it up.</source>
        <translation>Μόνο ποντίκια χωράνε σε μια χαραμάδα, και μία σανίδα αρκεί για να την κλείσει.</translation>
    </message>
    <message>
        <source>The Hedge Maze</source>
        <translation>Ο λαβύρινθος των θάμνων</translation>
    </message>
    <message>
        <source>Stitch climbs your fences, and waits where you are going.</source>
        <translation>Η Βελονιά σκαρφαλώνει στους φράχτες σας και περιμένει εκεί που πηγαίνετε.</translation>
    </message>
    <message>
        <source>Skittish</source>
        <translation>Τρομαγμένα</translation>
    </message>
    <message>
        <source>Wary rats shy away from afar. Keep your distance until the pen is shut.</source>
        <translation>Τα πονηρά ποντίκια σκιάζονται από μακριά. Κρατήστε απόσταση ώσπου να κλείσει το μαντρί.</translation>
    </message>
    <message>
        <source>Garden Party</source>
        <translation>Γιορτή στον κήπο</translation>
    </message>
    <message>
        <source>Every kind of rat is invited, and each comes by its own path.</source>
        <translation>Κάθε είδος ποντικιού είναι καλεσμένο, και το καθένα έρχεται από τον δικό του δρόμο.</translation>
    </message>
    <message>
        <source>No Way Back</source>
        <translation>Χωρίς επιστροφή</translation>
    </message>
    <message>
        <source>A gangway runs one way, so one fence at the far end makes a pen.</source>
        <translation>Η ράμπα είναι μονόδρομος, οπότε ένας φράχτης στην άλλη άκρη φτιάχνει μαντρί.</translation>
    </message>
    <message>
        <source>Round Trip</source>
        <translation>Με επιστροφή</translation>
    </message>
    <message>
        <source>They come by one pier and leave by another. Catch them either way.</source>
        <translation>Έρχονται από τη μία προβλήτα και φεύγουν από την άλλη. Πιάστε τα σε όποια θέλετε.</translation>
    </message>
    <message>
        <source>Cargo</source>
        <translation>Φορτίο</translation>
    </message>
    <message>
        <source>No chaser sets foot on a gangway. Use them to get away.</source>
        <translation>Κανένας διώκτης δεν πατά σε ράμπα. Χρησιμοποιήστε τες για να ξεφύγετε.</translation>
    </message>
    <message>
        <source>Two Ships</source>
        <translation>Δύο πλοία</translation>
    </message>
    <message>
        <source>Both ships fill at once. Can you empty one before the other breaks open?</source>
        <translation>Τα δύο πλοία γεμίζουν μαζί. Προλαβαίνετε να αδειάσετε το ένα πριν ανοίξει το άλλο;</translation>
    </message>
    <message>
        <source>High Tide</source>
        <translation>Πλημμυρίδα</translation>
    </message>
    <message>
        <source>The gangways run clockwise, and all other ways meet on one bridge.</source>
        <translation>Οι ράμπες πάνε δεξιόστροφα, και όλοι οι άλλοι δρόμοι συναντιούνται σε μία γέφυρα.</translation>
    </message>
    <message>
        <source>The Pack</source>
        <translation>Η αγέλη</translation>
    </message>
    <message>
        <source>The foxes cut off your ways out. A fence makes them go round.</source>
        <translation>Οι αλεπούδες σάς κόβουν τις διεξόδους. Ένας φράχτης τις αναγκάζει να πάνε γύρω.</translation>
    </message>
    <message>
        <source>The Rat King</source>
        <translation>Ο Ποντικοβασιλιάς</translation>
    </message>
    <message>
        <source>He takes a whole cheese, and only a pen will hold him.</source>
        <translation>Παίρνει ολόκληρο τυρί, και μόνο ένα μαντρί τον κρατά.</translation>
    </message>
    <message>
        <source>Chimney Pots</source>
        <translation>Καμινάδες</translation>
    </message>
    <message>
        <source>No wall runs far up here. Fence from stack to stack.</source>
        <translation>Εδώ πάνω κανένας τοίχος δεν πάει μακριά. Φράξτε από καμινάδα σε καμινάδα.</translation>
    </message>
    <message>
        <source>The Royal Guard</source>
        <translation>Η βασιλική φρουρά</translation>
    </message>
    <message>
        <source>Gnawers march with the King, to bite him free.</source>
        <translation>Ροκανιστές συνοδεύουν τον βασιλιά, για να τον ελευθερώσουν με τα δόντια.</translation>
    </message>
    <message>
        <source>The Coronation</source>
        <translation>Η στέψη</translation>
    </message>
    <message>
        <source>Every rat in town is coming, and the King with them.</source>
        <translation>Έρχονται όλα τα ποντίκια της πόλης, και μαζί τους ο βασιλιάς.</translation>
    </message>
    <message>
        <source>Puzzle book</source>
        <translation>Βιβλίο γρίφων</translation>
    </message>
    <message>
        <source>By Sight</source>
        <translation>Με το μάτι</translation>
    </message>
    <message>
        <source>Other Minds</source>
        <translation>Άλλα μυαλά</translation>
    </message>
    <message>
        <source>Company</source>
        <translation>Παρέα</translation>
    </message>
    <message>
        <source>Flaps and Gangways</source>
        <translation>Πορτάκια και ράμπες</translation>
    </message>
    <message>
        <source>No planks left: undo takes one back</source>
        <translation>Δεν έμειναν σανίδες: η αναίρεση επιστρέφει μία</translation>
    </message>
    <message>
        <source>A plank goes on one free cell beside the cat</source>
        <translation>Η σανίδα μπαίνει σε ένα ελεύθερο κελί δίπλα στη γάτα</translation>
    </message>
    <message>
        <source>Reach the exit. After each of your moves every chaser takes one step; waiting, or walking into a wall, spends a turn too. The direct way rarely works, so lure the chasers behind walls. Par is the fewest moves that win, and undo is unlimited. Some puzzles have fish, which must all be eaten first, or planks: laying one beside the cat takes a turn, and it stays.</source>
        <translation>Φτάστε στην έξοδο. Μετά από κάθε κίνησή σας, κάθε διώκτης κάνει ένα βήμα· η αναμονή ή ένα βήμα πάνω σε τοίχο μετρούν κι αυτά ως κίνηση. Ο ίσιος δρόμος σπάνια πετυχαίνει, γι’ αυτό παρασύρετε τους διώκτες πίσω από τοίχους. Το ελάχιστο είναι οι λιγότερες κινήσεις για τη νίκη, και η αναίρεση είναι απεριόριστη. Μερικοί γρίφοι έχουν ψάρια, που πρέπει πρώτα να φαγωθούν όλα, ή σανίδες: μια σανίδα δίπλα στη γάτα κοστίζει μία κίνηση και μένει εκεί.</translation>
    </message>
    <message>
        <source>It aims ahead of the cat, to cut it off.</source>
        <translation>Σημαδεύει μπροστά από τη γάτα, για να της κόψει τον δρόμο.</translation>
    </message>
    <message>
        <source>B is %1 ahead of the cat; the shortest way there is %2 long and starts with A.</source>
        <translation>Το B είναι %1 μπροστά από τη γάτα· ο συντομότερος δρόμος ως εκεί έχει μήκος %2 και αρχίζει από το A.</translation>
    </message>
    <message>
        <source>The cat faces a wall, so it aims at the cat itself.</source>
        <translation>Η γάτα κοιτάζει τοίχο, οπότε σημαδεύει την ίδια τη γάτα.</translation>
    </message>
    <message>
        <source>The shortest way is %1 long and starts with A.</source>
        <translation>Ο συντομότερος δρόμος έχει μήκος %1 και αρχίζει από το A.</translation>
    </message>
    <message>
        <source>The cat is near, so it pounces.</source>
        <translation>Η γάτα είναι κοντά, οπότε ορμά.</translation>
    </message>
    <message>
        <source>The shortest way is %1 long, within its pounce of %2, and starts with A.</source>
        <translation>Ο συντομότερος δρόμος έχει μήκος %1, μέσα στο άλμα του (%2), και αρχίζει από το A.</translation>
    </message>
    <message>
        <source>The cat is %1 across and %2 up or down.</source>
        <translation>Η γάτα απέχει %1 οριζόντια και %2 κάθετα.</translation>
    </message>
    <message>
        <source>It is stuck, since no step toward the cat is open.</source>
        <translation>Έχει κολλήσει, γιατί κανένα βήμα προς τη γάτα δεν είναι ανοιχτό.</translation>
    </message>
    <message>
        <source>It steps to A.</source>
        <translation>Πηγαίνει στο A.</translation>
    </message>
    <message>
        <source>It goes across first.</source>
        <translation>Πηγαίνει πρώτα οριζόντια.</translation>
    </message>
    <message>
        <source>It is in the cat&apos;s column, so it goes up or down.</source>
        <translation>Είναι στη στήλη της γάτας, οπότε πηγαίνει κάθετα.</translation>
    </message>
    <message>
        <source>The way across is blocked, so it goes up or down.</source>
        <translation>Ο οριζόντιος δρόμος είναι κλειστός, οπότε πηγαίνει κάθετα.</translation>
    </message>
    <message>
        <source>It is the nearest of the pack, so it closes in.</source>
        <translation>Είναι ο πιο κοντινός της αγέλης, οπότε πλησιάζει.</translation>
    </message>
    <message>
        <source>It guards a way out while another closes in.</source>
        <translation>Φυλάει μια διέξοδο, ενώ άλλος πλησιάζει.</translation>
    </message>
    <message>
        <source>The cat can reach %1 cells first, and no step would leave it fewer.</source>
        <translation>Η γάτα φτάνει πρώτη σε %1 κελιά, και κανένα βήμα δεν θα της άφηνε λιγότερα.</translation>
    </message>
    <message>
        <source>It cuts off the cat&apos;s ways out while another closes in.</source>
        <translation>Κόβει τις διεξόδους της γάτας, ενώ άλλος πλησιάζει.</translation>
    </message>
    <message>
        <source>The cat can reach %1 cells first; the step to A leaves it %2, the fewest.</source>
        <translation>Η γάτα φτάνει πρώτη σε %1 κελιά· το βήμα στο A της αφήνει %2, τα λιγότερα.</translation>
    </message>
    <message>
        <source>It takes the shortest way to the cat.</source>
        <translation>Παίρνει τον συντομότερο δρόμο προς τη γάτα.</translation>
    </message>
    <message>
        <source>That way is %1 long, and the step to A leaves %2.</source>
        <translation>Ο δρόμος αυτός έχει μήκος %1, και μετά το βήμα στο A μένουν %2.</translation>
    </message>
    <message>
        <source>No way leads to the cat, so it goes by sight.</source>
        <translation>Κανένας δρόμος δεν οδηγεί στη γάτα, οπότε πάει με το μάτι.</translation>
    </message>
    <message>
        <source>It heads straight at the cat.</source>
        <translation>Πηγαίνει ίσια πάνω στη γάτα.</translation>
    </message>
    <message>
        <source>The cat is %1 away; one cell along that line is %2 across and %3 up or down, which rounds to A.</source>
        <translation>Η γάτα απέχει %1· ένα κελί πάνω σε αυτή τη γραμμή είναι %2 οριζόντια και %3 κάθετα, που στρογγυλεύεται στο A.</translation>
    </message>
    <message>
        <source>Something is in its way, so it slides along.</source>
        <translation>Κάτι τον εμποδίζει, οπότε γλιστρά στο πλάι.</translation>
    </message>
    <message>
        <source>The straight step to B is blocked; A is the open neighbour nearest the cat, %1 away instead of %2.</source>
        <translation>Το ίσιο βήμα στο B είναι κλειστό· το A είναι το ανοιχτό γειτονικό κελί πιο κοντά στη γάτα, σε απόσταση %1 αντί για %2.</translation>
    </message>
    <message>
        <source>It is stuck, since it never steps away from the cat.</source>
        <translation>Έχει κολλήσει, γιατί δεν απομακρύνεται ποτέ από τη γάτα.</translation>
    </message>
    <message>
        <source>The straight step to A is blocked, and no open neighbour is nearer the cat than %1.</source>
        <translation>Το ίσιο βήμα στο A είναι κλειστό, και κανένα ανοιχτό γειτονικό κελί δεν απέχει από τη γάτα λιγότερο από %1.</translation>
    </message>
    <message>
        <source>In a puzzle, point at a move to see how the chasers would answer it. Shift with a move key, or a right click, lays a plank.</source>
        <translation>Σε έναν γρίφο, δείξτε μια κίνηση για να δείτε πώς θα απαντούσαν οι διώκτες. Το Shift με πλήκτρο κίνησης, ή το δεξί κλικ, βάζει σανίδα.</translation>
    </message>
    <message>
        <source>Every fish must be eaten</source>
        <translation>Πρέπει να φαγωθούν όλα τα ψάρια</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Προβολή</translation>
    </message>
    <message>
        <source>Defaults</source>
        <translation>Προεπιλογές</translation>
    </message>
    <message>
        <source>Rats: %1</source>
        <translation>Ποντίκια: %1</translation>
    </message>
    <message>
        <source>From level %1</source>
        <translation>Από το επίπεδο %1</translation>
    </message>
    <message>
        <source>Planks: %1</source>
        <translation>Σανίδες: %1</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Σπόρος %1</translation>
    </message>
    <message>
        <source>Best %1</source>
        <translation>Ρεκόρ %1</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>επίπεδο %1</translation>
    </message>
    <message>
        <source>Level %1 reached</source>
        <translation>Φτάσατε στο επίπεδο %1</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Επόμενο: %1</translation>
    </message>
    <message>
        <source>Continue “%1”</source>
        <translation>Συνέχεια: «%1»</translation>
    </message>
    <message>
        <source>Continue the board of %1</source>
        <translation>Συνέχεια: ταμπλό της %1</translation>
    </message>
    <message>
        <source>%1 levels</source>
        <translation>%1 επίπεδα</translation>
    </message>
    <message>
        <source>%1 puzzles</source>
        <translation>%1 γρίφοι</translation>
    </message>
    <message>
        <source>%1 of %2 stars</source>
        <translation>%1 από %2 αστέρια</translation>
    </message>
    <message>
        <source>%1 of %2 solved · %3 gold</source>
        <translation>Λυμένοι: %1 από %2 · χρυσά: %3</translation>
    </message>
    <message>
        <source>Next: level %1</source>
        <translation>Επόμενο: επίπεδο %1</translation>
    </message>
    <message>
        <source>Continue level %1</source>
        <translation>Συνέχεια: επίπεδο %1</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Συνέχεια</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Ελάχ. %1</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Νίκη</translation>
    </message>
    <message>
        <source>Start page</source>
        <translation>Αρχική</translation>
    </message>
    <message>
        <source>Next to improve</source>
        <translation>Επόμενο για βελτίωση</translation>
    </message>
    <message>
        <source>Next unsolved</source>
        <translation>Επόμενο άλυτο</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Νέο</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>Όλοι οι γρίφοι</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>Όλα τα επίπεδα</translation>
    </message>
    <message>
        <source>Leave the board</source>
        <translation>Έξοδος από το ταμπλό</translation>
    </message>
    <message>
        <source>Always show the timeline</source>
        <translation>Η χρονογραμμή πάντα ορατή</translation>
    </message>
    <message>
        <source>Lay a plank with the next move</source>
        <translation>Σανίδα με την επόμενη κίνηση</translation>
    </message>
    <message>
        <source>Levels of Roundup</source>
        <translation>Τα επίπεδα του Μαντρώματος</translation>
    </message>
    <message>
        <source>The End</source>
        <translation>Τέλος</translation>
    </message>
    <message>
        <source>Solved in par</source>
        <translation>Με τις ελάχιστες κινήσεις</translation>
    </message>
    <message>
        <source>Solved in more moves</source>
        <translation>Με περισσότερες κινήσεις</translation>
    </message>
    <message>
        <source>Solved with help</source>
        <translation>Λύθηκε με βοήθεια</translation>
    </message>
    <message>
        <source>Still to solve</source>
        <translation>Άλυτοι ακόμη</translation>
    </message>
    <message>
        <source>Your gold medal stands.</source>
        <translation>Το χρυσό σας μετάλλιο μένει.</translation>
    </message>
    <message>
        <source>From tomorrow you can try for gold.</source>
        <translation>Από αύριο μπορείτε να δοκιμάσετε για χρυσό.</translation>
    </message>
    <message>
        <source>Drag the mouse to build a fence, or press %1 to drop one behind you.</source>
        <translation>Σύρετε το ποντίκι για να χτίσετε φράχτη, ή πατήστε %1 για να ρίξετε έναν πίσω σας.</translation>
    </message>
    <message>
        <source>Shift+move or right click: plank</source>
        <translation>Shift+κίνηση ή δεξί κλικ: σανίδα</translation>
    </message>
    <message>
        <source>A new chaser! %1</source>
        <translation>Νέος διώκτης! %1</translation>
    </message>
    <message>
        <source>Plank</source>
        <translation>Σανίδα</translation>
    </message>
    <message>
        <source>Click a free cell beside the cat, or press a move key.</source>
        <translation>Κάντε κλικ σε ελεύθερο κελί δίπλα στη γάτα, ή πατήστε πλήκτρο κίνησης.</translation>
    </message>
    <message>
        <source>How the line is worked out</source>
        <translation>Πώς υπολογίζεται η γραμμή</translation>
    </message>
    <message>
        <source>A puzzle needs a cat, a chaser, and an exit or fish as its goal.</source>
        <translation>Ένας γρίφος θέλει γάτα, διώκτη, και για στόχο έξοδο ή ψάρια.</translation>
    </message>
    <message>
        <source>The puzzle can be solved in %1 moves, and perhaps in fewer.</source>
        <translation>Ο γρίφος λύνεται σε %1 κινήσεις, ίσως και σε λιγότερες.</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Πρόσφατα αρχεία</translation>
    </message>
    <message>
        <source>The Back Door</source>
        <translation>Η πίσω πόρτα</translation>
    </message>
    <message>
        <source>Draw both out by the front, and come in by the flap.</source>
        <translation>Βγάλτε και τους δύο από μπροστά, και μπείτε από το πορτάκι.</translation>
    </message>
    <message>
        <source>The Last Bite</source>
        <translation>Η τελευταία μπουκιά</translation>
    </message>
    <message>
        <source>The last fish wins at once, so save the one in the dead end.</source>
        <translation>Το τελευταίο ψάρι κερδίζει αμέσως, οπότε κρατήστε για το τέλος εκείνο στο αδιέξοδο.</translation>
    </message>
    <message>
        <source>Face the Wall</source>
        <translation>Με μέτωπο στον τοίχο</translation>
    </message>
    <message>
        <source>Walking into a wall turns you, and an ambusher believes the way you face.</source>
        <translation>Ένα βήμα πάνω σε τοίχο σάς γυρίζει, και όποιος στήνει ενέδρα πιστεύει εκεί που κοιτάτε.</translation>
    </message>
    <message>
        <source>Shut In</source>
        <translation>Κλεισμένη μέσα</translation>
    </message>
    <message>
        <source>A chaser with no route to you goes by sight, and can then be lured aside.</source>
        <translation>Ο διώκτης που δεν έχει δρόμο προς εσάς πάει με το μάτι, και τότε παρασύρεται στην άκρη.</translation>
    </message>
    <message>
        <source>The Carpenter</source>
        <translation>Ο μαραγκός</translation>
    </message>
    <message>
        <source>One plank makes the loop longer, and the other closes it behind you.</source>
        <translation>Η μία σανίδα μακραίνει τον γύρο, και η άλλη τον κλείνει πίσω σας.</translation>
    </message>
    <message>
        <source>Cornered</source>
        <translation>Στη γωνία</translation>
    </message>
    <message>
        <source>One fish lures you into a corner, and only a plank gets you out again.</source>
        <translation>Ένα ψάρι σάς παρασύρει σε γωνία, και μόνο μια σανίδα σάς βγάζει από εκεί.</translation>
    </message>
    <message>
        <source>Cutting Corners</source>
        <translation>Κόβοντας δρόμο</translation>
    </message>
    <message>
        <source>It gains on you whenever it can cut a corner, so make your turns round walls.</source>
        <translation>Σας πλησιάζει όποτε μπορεί να κόψει γωνία, οπότε στρίβετε γύρω από τοίχους.</translation>
    </message>
    <message>
        <source>The Courtyard</source>
        <translation>Η αυλή</translation>
    </message>
    <message>
        <source>Bring all three out by one side of the courtyard, then go in by the other.</source>
        <translation>Βγάλτε και τους τρεις από τη μία πλευρά της αυλής, και μπείτε από την άλλη.</translation>
    </message>
    <message>
        <source>The Long Road</source>
        <translation>Ο μακρύς δρόμος</translation>
    </message>
    <message>
        <source>Stand facing the long way round, and the ambusher will leave its post to take it.</source>
        <translation>Σταθείτε κοιτώντας τον μακρύ δρόμο, και εκείνος που ενεδρεύει θα αφήσει το πόστο του για να τον πάρει.</translation>
    </message>
    <message>
        <source>Divide and Rule</source>
        <translation>Διαίρει και βασίλευε</translation>
    </message>
    <message>
        <source>Shut one away, and the other is no longer a pack.</source>
        <translation>Αποκλείστε τον έναν, και ο άλλος δεν είναι πια αγέλη.</translation>
    </message>
    <message>
        <source>Shut the Door</source>
        <translation>Κλείσε την πόρτα</translation>
    </message>
    <message>
        <source>Let it follow you in, then close the way behind you and leave it the long way back.</source>
        <translation>Αφήστε τον να σας ακολουθήσει μέσα, κλείστε πίσω σας και αφήστε του τον μακρύ γυρισμό.</translation>
    </message>
    <message>
        <source>Double Back</source>
        <translation>Μεταβολή</translation>
    </message>
    <message>
        <source>It always takes the shorter side, so let it choose one and then use the other.</source>
        <translation>Παίρνει πάντα τη συντομότερη πλευρά, οπότε αφήστε τον να διαλέξει και πάρτε την άλλη.</translation>
    </message>
    <message>
        <source>One Each</source>
        <translation>Από μία</translation>
    </message>
    <message>
        <source>One plank sends the first chaser the long way, and the other keeps out its partner.</source>
        <translation>Η μία σανίδα στέλνει τον πρώτο διώκτη από τον μακρύ δρόμο, και η άλλη κρατά έξω τον σύντροφό του.</translation>
    </message>
    <message>
        <source>Not Yet</source>
        <translation>Όχι ακόμη</translation>
    </message>
    <message>
        <source>Until the fish is eaten the exit is plain floor, so run right over it.</source>
        <translation>Ώσπου να φαγωθεί το ψάρι, η έξοδος είναι απλό πάτωμα, οπότε περάστε από πάνω της.</translation>
    </message>
    <message>
        <source>The Empty Room</source>
        <translation>Το άδειο δωμάτιο</translation>
    </message>
    <message>
        <source>There is nothing here to run round until you build it.</source>
        <translation>Εδώ δεν υπάρχει τίποτα να τρέξετε γύρω του, ώσπου να το χτίσετε.</translation>
    </message>
    <message>
        <source>Fetch</source>
        <translation>Έλα εδώ</translation>
    </message>
    <message>
        <source>Draw it away from the exit first, and only then lead it round the far pillar.</source>
        <translation>Τραβήξτε τον πρώτα μακριά από την έξοδο, και μόνο τότε οδηγήστε τον γύρω από τη μακρινή κολόνα.</translation>
    </message>
    <message>
        <source>Single File</source>
        <translation>Εφ’ ενός ζυγού</translation>
    </message>
    <message>
        <source>Two chasers in a line behind you are no worse than one.</source>
        <translation>Δύο διώκτες στη σειρά πίσω σας δεν είναι χειρότεροι από έναν.</translation>
    </message>
    <message>
        <source>The Great Escape</source>
        <translation>Η μεγάλη απόδραση</translation>
    </message>
    <message>
        <source>Close the middle way, gather the pack on the far side, and run for the fish.</source>
        <translation>Κλείστε τον μεσαίο δρόμο, μαζέψτε την αγέλη στην πέρα πλευρά, και τρέξτε για το ψάρι.</translation>
    </message>
    <message>
        <source>The Flanker</source>
        <translation>Από το πλάι</translation>
    </message>
    <message>
        <source>One of a pack chases and the other cuts you off, even if it must leave the exit.</source>
        <translation>Ο ένας της αγέλης κυνηγά και ο άλλος σάς κόβει τον δρόμο, ακόμη κι αν πρέπει να αφήσει την έξοδο.</translation>
    </message>
    <message>
        <source>Only you fit through a flap, so let the chaser come round to you and then go back.</source>
        <translation>Μόνο εσείς χωράτε από το πορτάκι, οπότε αφήστε τον διώκτη να έρθει γύρω και μετά γυρίστε πίσω.</translation>
    </message>
    <message>
        <source>The Extension</source>
        <translation>Η προέκταση</translation>
    </message>
    <message>
        <source>Make a wall one cell longer, and it must follow you instead of cutting you off.</source>
        <translation>Μακρύνετε έναν τοίχο κατά ένα κελί, και θα πρέπει να σας ακολουθεί αντί να σας κόβει τον δρόμο.</translation>
    </message>
    <message>
        <source>Marking Time</source>
        <translation>Σημειωτόν</translation>
    </message>
    <message>
        <source>Step to and fro to keep one at bay until the other arrives, then slip through the flap.</source>
        <translation>Πηγαινοέρχεστε για να κρατάτε τον έναν μακριά ώσπου να φτάσει ο άλλος, και μετά περάστε από το πορτάκι.</translation>
    </message>
    <message>
        <source>One Step Back</source>
        <translation>Ένα βήμα πίσω</translation>
    </message>
    <message>
        <source>A step away from the exit draws the chaser out of your way.</source>
        <translation>Ένα βήμα μακριά από την έξοδο βγάζει τον διώκτη από τον δρόμο σας.</translation>
    </message>
    <message>
        <source>One Way</source>
        <translation>Μονόδρομος</translation>
    </message>
    <message>
        <source>The gangway leads only one way, so take the chaser round to where it begins.</source>
        <translation>Η ράμπα πάει μόνο προς μία μεριά, οπότε φέρτε τον διώκτη εκεί όπου αρχίζει.</translation>
    </message>
    <message>
        <source>One at a Time</source>
        <translation>Ένας ένας</translation>
    </message>
    <message>
        <source>Leave one in the dead end before you deal with the other.</source>
        <translation>Αφήστε τον έναν στο αδιέξοδο πριν ασχοληθείτε με τον άλλον.</translation>
    </message>
    <message>
        <source>The Pincer</source>
        <translation>Η τανάλια</translation>
    </message>
    <message>
        <source>One follows and one comes to meet you, and the plank is for the second.</source>
        <translation>Ο ένας ακολουθεί και ο άλλος έρχεται να σας βρει, και η σανίδα είναι για τον δεύτερο.</translation>
    </message>
    <message>
        <source>The First Plank</source>
        <translation>Η πρώτη σανίδα</translation>
    </message>
    <message>
        <source>Lay a plank in its way, and slip past while it is stuck behind it.</source>
        <translation>Βάλτε μια σανίδα στον δρόμο του, και περάστε όσο είναι κολλημένος πίσω της.</translation>
    </message>
    <message>
        <source>The Roadblock</source>
        <translation>Το μπλόκο</translation>
    </message>
    <message>
        <source>One is stuck already, and a plank will send the other round the wrong way.</source>
        <translation>Ο ένας έχει ήδη κολλήσει, και μια σανίδα θα στείλει τον άλλον από λάθος δρόμο.</translation>
    </message>
    <message>
        <source>Second Helping</source>
        <translation>Δεύτερη μερίδα</translation>
    </message>
    <message>
        <source>Take what is safe on the first lap, and come round again for the rest.</source>
        <translation>Πάρτε ό,τι είναι ασφαλές στον πρώτο γύρο, και ξαναπεράστε για τα υπόλοιπα.</translation>
    </message>
    <message>
        <source>Sideways</source>
        <translation>Πλαγίως</translation>
    </message>
    <message>
        <source>Cross the gangway sideways to draw the chaser down, then plank its way back up.</source>
        <translation>Περάστε τη ράμπα πλαγίως για να τραβήξετε τον διώκτη κάτω, και κλείστε του με σανίδα την επιστροφή.</translation>
    </message>
    <message>
        <source>A Table for One</source>
        <translation>Τραπέζι για έναν</translation>
    </message>
    <message>
        <source>Get it stuck below the pillar, and you can start your meal in peace.</source>
        <translation>Κολλήστε τον κάτω από την κολόνα, και θα αρχίσετε το γεύμα σας με την ησυχία σας.</translation>
    </message>
    <message>
        <source>Buying Time</source>
        <translation>Κερδίζοντας χρόνο</translation>
    </message>
    <message>
        <source>Going in and out of a dead end takes a long lead, and a plank can buy it.</source>
        <translation>Για να μπείτε και να βγείτε από αδιέξοδο θέλει μεγάλο προβάδισμα, και μια σανίδα το εξασφαλίζει.</translation>
    </message>
    <message>
        <source>Upstairs</source>
        <translation>Στον επάνω όροφο</translation>
    </message>
    <message>
        <source>Coax it up one row, and it will run beside you instead of into you.</source>
        <translation>Ανεβάστε τον μία σειρά, και θα τρέχει δίπλα σας αντί να πέσει πάνω σας.</translation>
    </message>
    <message>
        <source>A Motley Crew</source>
        <translation>Παρδαλό τσούρμο</translation>
    </message>
    <message>
        <source>Draw all three round the foot of the wall, and none is left to cut you off.</source>
        <translation>Τραβήξτε και τους τρεις γύρω από τη βάση του τοίχου, και δεν μένει κανείς να σας κόψει τον δρόμο.</translation>
    </message>
    <message>
        <source>A loaded game earns only bronze.</source>
        <translation>Ένα φορτωμένο παιχνίδι κερδίζει μόνο χάλκινο.</translation>
    </message>
    <message>
        <source>Your first move here gives up the game that you left. %1 goes back.</source>
        <translation>Με την πρώτη σας κίνηση εδώ εγκαταλείπετε το παιχνίδι που αφήσατε. Το %1 σάς γυρίζει πίσω.</translation>
    </message>
    <message>
        <source>Eat every fish, and then reach the exit.</source>
        <translation>Φάτε όλα τα ψάρια, και μετά φτάστε στην έξοδο.</translation>
    </message>
    <message>
        <source>Eat every fish.</source>
        <translation>Φάτε όλα τα ψάρια.</translation>
    </message>
    <message>
        <source>A map cannot ask for remote chasers</source>
        <translation>Ένας χάρτης δεν μπορεί να ζητά τηλεχειριζόμενους διώκτες</translation>
    </message>
    <message>
        <source>a colour is #rrggbb or one of %1, not “%2”</source>
        <translation>ένα χρώμα είναι #rrggbb ή ένα από τα %1, όχι «%2»</translation>
    </message>
    <message>
        <source>At most %1 cells can be marked</source>
        <translation>Μπορούν να σημειωθούν έως %1 κελιά</translation>
    </message>
    <message>
        <source>Chaser %1 must step first</source>
        <translation>Πρέπει πρώτα να κινηθεί ο διώκτης %1</translation>
    </message>
    <message>
        <source>Chaser %1 is not awaited</source>
        <translation>Δεν αναμένεται ο διώκτης %1</translation>
    </message>
    <message>
        <source>Chaser %1 cannot step from %2 to %3: that cell is blocked, or one beside the diagonal is</source>
        <translation>Ο διώκτης %1 δεν μπορεί να πάει από το %2 στο %3: είναι κλειστό αυτό το κελί ή ένα δίπλα στη διαγώνιο</translation>
    </message>
    <message>
        <source>Goes where a program sends it.</source>
        <translation>Πηγαίνει όπου τον στέλνει ένα πρόγραμμα.</translation>
    </message>
    <message>
        <source>Bolt the robot is steered by a program</source>
        <translation>Ο Μπολτ το ρομπότ οδηγείται από πρόγραμμα</translation>
    </message>
    <message>
        <source>The program has ended</source>
        <translation>Το πρόγραμμα τελείωσε</translation>
    </message>
    <message>
        <source>%1: scrub back · %2: quit</source>
        <translation>%1: πίσω στον χρόνο · %2: έξοδος</translation>
    </message>
    <message>
        <source>The program is looking ahead, until it forgets its snapshots.</source>
        <translation>Το πρόγραμμα κοιτάζει μπροστά, ώσπου να ξεχάσει τα στιγμιότυπά του.</translation>
    </message>
    <message>
        <source>%1: single step</source>
        <translation>%1: ένα βήμα</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Πρόγραμμα</translation>
    </message>
    <message>
        <source>The program plays the cat</source>
        <translation>Το πρόγραμμα παίζει τη γάτα</translation>
    </message>
    <message>
        <source>This window is for a program&apos;s game: open another Gridchase for that</source>
        <translation>Αυτό το παράθυρο είναι για το παιχνίδι ενός προγράμματος: ανοίξτε άλλο Gridchase γι&apos; αυτό</translation>
    </message>
    <message>
        <source>A remote chaser needs a program: use --watch or --headless</source>
        <translation>Ένας τηλεχειριζόμενος διώκτης χρειάζεται πρόγραμμα: χρησιμοποιήστε --watch ή --headless</translation>
    </message>
    <message>
        <source>this is a Moving AI scenario, a list of problems, and no map</source>
        <translation>αυτό είναι σενάριο Moving AI, δηλαδή λίστα προβλημάτων, και όχι χάρτης</translation>
    </message>
    <message>
        <source>the length must be a number such as 12.5, not “%1”</source>
        <translation>το μήκος πρέπει να είναι αριθμός όπως 12.5, όχι «%1»</translation>
    </message>
    <message>
        <source>a problem has nine columns: bucket, map, width, height, start x and y, goal x and y, and length</source>
        <translation>ένα πρόβλημα έχει εννέα στήλες: ομάδα, χάρτη, πλάτος, ύψος, x και y αφετηρίας, x και y στόχου, και μήκος</translation>
    </message>
    <message>
        <source>a scenario holds at most %1 problems</source>
        <translation>ένα σενάριο έχει έως %1 προβλήματα</translation>
    </message>
    <message>
        <source>all problems of a scenario must be on one map</source>
        <translation>όλα τα προβλήματα ενός σεναρίου πρέπει να είναι στον ίδιο χάρτη</translation>
    </message>
    <message>
        <source>%1: its map, “%2”, is not beside it</source>
        <translation>%1: ο χάρτης του, «%2», δεν βρίσκεται δίπλα του</translation>
    </message>
    <message>
        <source>%1: there is no problem in the file</source>
        <translation>%1: δεν υπάρχει κανένα πρόβλημα στο αρχείο</translation>
    </message>
    <message>
        <source>%1 is for a map of %2, but %3 is %4</source>
        <translation>Το %1 είναι για χάρτη %2, αλλά το %3 είναι %4</translation>
    </message>
    <message>
        <source>Of the %1 in the frontier, none promises a shorter way: %2.</source>
        <translation>Από τα %1 του μετώπου, κανένα δεν υπόσχεται συντομότερο δρόμο: %2.</translation>
    </message>
    <message>
        <source>A*</source>
        <translation>A*</translation>
    </message>
    <message>
        <source>Of the %1 in the frontier, it has waited longest.</source>
        <translation>Από τα %1 του μετώπου, αυτό περίμενε περισσότερο.</translation>
    </message>
    <message>
        <source>Breadth-first</source>
        <translation>Κατά πλάτος</translation>
    </message>
    <message>
        <source>Of the %1 in the frontier, it was reached last.</source>
        <translation>Από τα %1 του μετώπου, σε αυτό φτάσαμε τελευταία.</translation>
    </message>
    <message>
        <source>Depth-first</source>
        <translation>Κατά βάθος</translation>
    </message>
    <message>
        <source>Of the %1 in the frontier, none is nearer the start: g = %2.</source>
        <translation>Από τα %1 του μετώπου, κανένα δεν είναι πιο κοντά στην αφετηρία: g = %2.</translation>
    </message>
    <message>
        <source>Dijkstra</source>
        <translation>Dijkstra</translation>
    </message>
    <message>
        <source>Of the %1 in the frontier, none looks nearer the goal: h = %2.</source>
        <translation>Από τα %1 του μετώπου, κανένα δεν φαίνεται πιο κοντά στον στόχο: h = %2.</translation>
    </message>
    <message>
        <source>Greedy</source>
        <translation>Άπληστη</translation>
    </message>
    <message>
        <source>A jump ends here, since the way may turn or end.</source>
        <translation>Ένα άλμα τελειώνει εδώ, γιατί ο δρόμος μπορεί να στρίψει ή να τελειώσει.</translation>
    </message>
    <message>
        <source>Jump point search</source>
        <translation>Σημεία άλματος</translation>
    </message>
    <message>
        <source>Manhattan</source>
        <translation>Μανχάταν</translation>
    </message>
    <message>
        <source>Octile</source>
        <translation>Οκταγωνική</translation>
    </message>
    <message>
        <source>Euclidean</source>
        <translation>Ευκλείδεια</translation>
    </message>
    <message>
        <source>Chebyshev</source>
        <translation>Τσεμπισιόφ</translation>
    </message>
    <message>
        <source>%1 needs 8 neighbours</source>
        <translation>Η αναζήτηση «%1» χρειάζεται 8 γείτονες</translation>
    </message>
    <message>
        <source>The search begins at the start.</source>
        <translation>Η αναζήτηση ξεκινά από την αφετηρία.</translation>
    </message>
    <message>
        <source>See a search</source>
        <translation>Δες μια αναζήτηση</translation>
    </message>
    <message>
        <source>Step %1, cell %2</source>
        <translation>Βήμα %1, κελί %2</translation>
    </message>
    <message>
        <source>Frontier: reached, and waiting</source>
        <translation>Μέτωπο: το φτάσαμε και περιμένει</translation>
    </message>
    <message>
        <source>The way to the latest cell</source>
        <translation>Ο δρόμος ως το τελευταίο κελί</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Κόστος</translation>
    </message>
    <message>
        <source>Expanded</source>
        <translation>Επεκτάσεις</translation>
    </message>
    <message>
        <source>no route</source>
        <translation>χωρίς δρόμο</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>Δημοσιευμένο</translation>
    </message>
    <message>
        <source>The frontier is empty, so there is no route.</source>
        <translation>Το μέτωπο άδειασε, άρα δεν υπάρχει δρόμος.</translation>
    </message>
    <message>
        <source>The goal has come out of the frontier, which ends the search.</source>
        <translation>Ο στόχος βγήκε από το μέτωπο, και η αναζήτηση τελειώνει.</translation>
    </message>
    <message>
        <source>Only the start is in the frontier.</source>
        <translation>Μόνο η αφετηρία είναι στο μέτωπο.</translation>
    </message>
    <message>
        <source>%1: new game · %2: same board again · %3: watch again</source>
        <translation>%1: νέο παιχνίδι · %2: ξανά το ίδιο ταμπλό · %3: επανάληψη</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Χάρτης</translation>
    </message>
    <message>
        <source>Compare with another</source>
        <translation>Σύγκριση με άλλη</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Πρόβλημα</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Αναζήτηση</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>Γείτονες</translation>
    </message>
    <message>
        <source>Heuristic</source>
        <translation>Ευρετική</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Βάρος</translation>
    </message>
    <message>
        <source>Drag the hound or the cat, or draw and erase walls. Point at a closed cell to read why it came when it did.</source>
        <translation>Σύρετε το λαγωνικό ή τη γάτα, ή σχεδιάστε και σβήστε τοίχους. Δείξτε ένα κλειστό κελί για να δείτε γιατί ήρθε τότε η σειρά του.</translation>
    </message>
    <message>
        <source>Closed: expanded early (pink) or late (violet)</source>
        <translation>Κλειστό: επεκτάθηκε νωρίς (ροζ) ή αργά (μοβ)</translation>
    </message>
    <message>
        <source>Lines and arrows lead to a cell&apos;s parent. Close up, a cell shows g, its cost so far. With a heuristic it shows g and h, under the figure that it is ranked by.</source>
        <translation>Γραμμές και βέλη οδηγούν στον γονέα ενός κελιού. Από κοντά, ένα κελί δείχνει το g, το κόστος του ως τώρα. Με ευρετική δείχνει τα g και h, κάτω από την τιμή με την οποία κατατάσσεται.</translation>
    </message>
    <message>
        <source>A search takes one cell at a time from its frontier, and adds that cell&apos;s neighbours, until it takes the goal. Searches differ in which cell they take. Pause, step and scrub to follow one, or compare two. Shift and a move key moves the goal, and Up and Down go through a scenario&apos;s problems.</source>
        <translation>Μια αναζήτηση παίρνει ένα κελί τη φορά από το μέτωπό της και προσθέτει τους γείτονές του, ώσπου να πάρει τον στόχο. Οι αναζητήσεις διαφέρουν στο ποιο κελί παίρνουν. Κάντε παύση, προχωρήστε βήμα βήμα ή γυρίστε πίσω για να παρακολουθήσετε μία, ή συγκρίνετε δύο. Το Shift με ένα πλήκτρο κίνησης μετακινεί τον στόχο, και τα Πάνω και Κάτω διατρέχουν τα προβλήματα ενός σεναρίου.</translation>
    </message>
    <message>
        <source>this is not a problem, and a note belongs after the last one</source>
        <translation>αυτό δεν είναι πρόβλημα, και μια σημείωση μπαίνει μετά το τελευταίο</translation>
    </message>
    <message>
        <source>the text after the last problem is taken as a note</source>
        <translation>το κείμενο μετά το τελευταίο πρόβλημα θεωρείται σημείωση</translation>
    </message>
    <message>
        <source>This level is too large for a code: send its file instead</source>
        <translation>Αυτό το επίπεδο είναι πολύ μεγάλο για κωδικό: στείλτε το αρχείο του</translation>
    </message>
    <message>
        <source>This level code is damaged or cut short: copy all of it again</source>
        <translation>Ο κωδικός επιπέδου είναι αλλοιωμένος ή κομμένος: αντιγράψτε τον ξανά ολόκληρο</translation>
    </message>
    <message>
        <source>This level code is from a newer Gridchase</source>
        <translation>Αυτός ο κωδικός επιπέδου είναι από νεότερο Gridchase</translation>
    </message>
    <message>
        <source>This level code would unpack to more than %1 KiB</source>
        <translation>Αυτός ο κωδικός επιπέδου θα αποσυμπιεζόταν σε πάνω από %1 KiB</translation>
    </message>
    <message>
        <source>shared level</source>
        <translation>κοινόχρηστο επίπεδο</translation>
    </message>
    <message>
        <source>The pasted text is larger than %1 MiB</source>
        <translation>Το επικολλημένο κείμενο ξεπερνά τα %1 MiB</translation>
    </message>
    <message>
        <source>pasted map</source>
        <translation>επικολλημένος χάρτης</translation>
    </message>
    <message>
        <source>“%1” is not a group of rats; waves look like 6, 8@2, 5W@1+3N@2</source>
        <translation>Το «%1» δεν είναι ομάδα ποντικιών· τα κύματα γράφονται όπως 6, 8@2, 5W@1+3N@2</translation>
    </message>
    <message>
        <source>the waves hold at most %1 groups and %2 rats</source>
        <translation>τα κύματα χωρούν έως %1 ομάδες και %2 ποντίκια</translation>
    </message>
    <message>
        <source>No world</source>
        <translation>Κανένας κόσμος</translation>
    </message>
    <message>
        <source>Outwit the chasers turn by turn, one idea to a puzzle.</source>
        <translation>Ξεγελάστε τους διώκτες κίνηση κίνηση, με μία ιδέα ανά γρίφο.</translation>
    </message>
    <message>
        <source>Every chaser is outwitted.</source>
        <translation>Ξεγελάσατε κάθε διώκτη.</translation>
    </message>
    <message>
        <source>Every level is won.</source>
        <translation>Κερδίσατε κάθε επίπεδο.</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>δεν είναι κανονικό αρχείο</translation>
    </message>
    <message>
        <source>a level of a pack has at most %1 KiB</source>
        <translation>ένα επίπεδο πακέτου έχει έως %1 KiB</translation>
    </message>
    <message>
        <source>a level of a pack has at most %1 cells a side</source>
        <translation>ένα επίπεδο πακέτου έχει έως %1 κελιά ανά πλευρά</translation>
    </message>
    <message>
        <source>there is no such folder, or it cannot be read</source>
        <translation>ο φάκελος δεν υπάρχει ή δεν διαβάζεται</translation>
    </message>
    <message>
        <source>a level pack has at most %1 levels</source>
        <translation>ένα πακέτο έχει έως %1 επίπεδα</translation>
    </message>
    <message>
        <source>a level pack is a folder of .grid files, and this one has none</source>
        <translation>ένα πακέτο επιπέδων είναι φάκελος με αρχεία .grid, και αυτός δεν έχει κανένα</translation>
    </message>
    <message>
        <source>Best %1, par %2</source>
        <translation>Ρεκόρ %1, ελάχ. %2</translation>
    </message>
    <message>
        <source>These files were left out:</source>
        <translation>Αυτά τα αρχεία παραλείφθηκαν:</translation>
    </message>
    <message>
        <source>Remove from list</source>
        <translation>Αφαίρεση από τη λίστα</translation>
    </message>
    <message>
        <source>The files and your progress stay.</source>
        <translation>Τα αρχεία και η πρόοδός σας μένουν.</translation>
    </message>
    <message>
        <source>Level pack: %1</source>
        <translation>Πακέτο: %1</translation>
    </message>
    <message>
        <source>Won without help</source>
        <translation>Νίκη χωρίς βοήθεια</translation>
    </message>
    <message>
        <source>Won with help</source>
        <translation>Νίκη με βοήθεια</translation>
    </message>
    <message>
        <source>Still to win</source>
        <translation>Δεν κερδήθηκε ακόμη</translation>
    </message>
    <message>
        <source>The last level</source>
        <translation>Το τελευταίο επίπεδο</translation>
    </message>
    <message>
        <source>There is still gold to be won.</source>
        <translation>Υπάρχει ακόμη χρυσό να κερδίσετε.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 από %2</translation>
    </message>
    <message>
        <source>Rats in one pen</source>
        <translation>Σε ένα μαντρί</translation>
    </message>
    <message>
        <source>Eat enough rats in one pen</source>
        <translation>Φάτε αρκετά ποντίκια σε ένα μαντρί</translation>
    </message>
    <message>
        <source>Rats need a hole to come from: paint one first.</source>
        <translation>Τα ποντίκια χρειάζονται τρύπα για να βγουν: ζωγραφίστε πρώτα μία.</translation>
    </message>
    <message>
        <source>Select a group of rats to see its wave&apos;s route, and click a hole to send it from there.</source>
        <translation>Επιλέξτε μια ομάδα για να δείτε τη διαδρομή του κύματός της, και κάντε κλικ σε μια τρύπα για να βγει από εκεί.</translation>
    </message>
    <message>
        <source>Wave %1</source>
        <translation>Κύμα %1</translation>
    </message>
    <message>
        <source>Send this wave earlier</source>
        <translation>Αυτό το κύμα νωρίτερα</translation>
    </message>
    <message>
        <source>Add a group of rats to this wave</source>
        <translation>Προσθήκη ομάδας ποντικιών σε αυτό το κύμα</translation>
    </message>
    <message>
        <source>Kind of rat</source>
        <translation>Είδος ποντικιού</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Όποια</translation>
    </message>
    <message>
        <source>Hole %1</source>
        <translation>Τρύπα %1</translation>
    </message>
    <message>
        <source>Remove this group</source>
        <translation>Αφαίρεση αυτής της ομάδας</translation>
    </message>
    <message>
        <source>Without waves of its own, the level gets the usual ones.</source>
        <translation>Χωρίς δικά του κύματα, το επίπεδο παίρνει τα συνηθισμένα.</translation>
    </message>
    <message>
        <source>Add a wave</source>
        <translation>Προσθήκη κύματος</translation>
    </message>
    <message>
        <source>Open a level pack…</source>
        <translation>Άνοιγμα πακέτου επιπέδων…</translation>
    </message>
    <message>
        <source>Add a wave first</source>
        <translation>Προσθέστε πρώτα ένα κύμα</translation>
    </message>
    <message>
        <source>That is not a rat hole</source>
        <translation>Αυτό δεν είναι ποντικότρυπα</translation>
    </message>
    <message>
        <source>Solve a puzzle in par for gold, and in more moves for silver. After a hint it earns bronze, until the next day.</source>
        <translation>Λύστε έναν γρίφο με τις ελάχιστες κινήσεις για χρυσό, και με περισσότερες για ασημένιο. Μετά από υπόδειξη δίνει χάλκινο, ως την επόμενη μέρα.</translation>
    </message>
    <message>
        <source>Level packs</source>
        <translation>Πακέτα επιπέδων</translation>
    </message>
    <message>
        <source>A folder of .grid files is a level pack. Open it from the Maps menu, or drop it on this window.</source>
        <translation>Ένας φάκελος με αρχεία .grid είναι πακέτο επιπέδων. Ανοίξτε τον από το μενού Χάρτες ή σύρετέ τον σε αυτό το παράθυρο.</translation>
    </message>
    <message>
        <source>Whichever suits the pieces</source>
        <translation>Όποιο ταιριάζει στα πιόνια</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Κόσμος</translation>
    </message>
    <message>
        <source>Rats in one pen for a star</source>
        <translation>Ποντίκια σε ένα μαντρί για αστέρι</translation>
    </message>
    <message>
        <source>Press %1 again for help. This puzzle then earns only bronze today.</source>
        <translation>Πατήστε ξανά %1 για βοήθεια. Τότε ο γρίφος δίνει σήμερα μόνο χάλκινο.</translation>
    </message>
    <message>
        <source>Copied a code of %1 characters that contains this level. Paste it into Gridchase to play it.</source>
        <translation>Αντιγράφηκε κωδικός %1 χαρακτήρων που περιέχει αυτό το επίπεδο. Επικολλήστε τον στο Gridchase για να το παίξετε.</translation>
    </message>
    <message>
        <source>One fence ahead of the line of rats, one behind it. Then hop in.</source>
        <translation>Ένας φράχτης μπροστά από τη σειρά των ποντικιών, ένας πίσω της. Μετά πηδήξτε μέσα.</translation>
    </message>
    <message>
        <source>Two lines of rats meet in one hall. Wait for both.</source>
        <translation>Δύο σειρές ποντικιών συναντιούνται σε έναν διάδρομο. Περιμένετε και τις δύο.</translation>
    </message>
    <message>
        <source>They come from both ends at once. Which line of rats can wait?</source>
        <translation>Έρχονται κι από τις δύο άκρες μαζί. Ποια σειρά μπορεί να περιμένει;</translation>
    </message>
    <message>
        <source>Stitch the spider</source>
        <translation>η Βελονιά η αράχνη</translation>
    </message>
    <message>
        <source>Wisp the ghost</source>
        <translation>η Πνοή το φάντασμα</translation>
    </message>
    <message>
        <source>Sly the fox</source>
        <translation>η Πονήρω η αλεπού</translation>
    </message>
    <message>
        <source>Bruno the hound</source>
        <translation>ο Μπρούνο το λαγωνικό</translation>
    </message>
    <message>
        <source>Blink the eye</source>
        <translation>ο Βλεφάρης το μάτι</translation>
    </message>
    <message>
        <source>Bolt the robot</source>
        <translation>ο Μπολτ το ρομπότ</translation>
    </message>
    <message>
        <source>Make a level (%1)</source>
        <translation>Φτιάξτε επίπεδο (%1)</translation>
    </message>
    <message>
        <source>More games</source>
        <translation>Κι άλλα παιχνίδια</translation>
    </message>
    <message>
        <source>Back to the main games</source>
        <translation>Πίσω στα κύρια παιχνίδια</translation>
    </message>
    <message>
        <source>A plays · Back opens the menus</source>
        <translation>A: παίξτε · Back: μενού</translation>
    </message>
    <message>
        <source>Caught by %1!</source>
        <translation>Σας έπιασε %1!</translation>
    </message>
    <message>
        <source>Push the left stick to start.</source>
        <translation>Σπρώξτε τον αριστερό μοχλό για να ξεκινήσετε.</translation>
    </message>
    <message>
        <source>Aim with the right stick. RT fences off a corridor; hold it to draw a fence.</source>
        <translation>Στοχεύστε με τον δεξιό μοχλό. Το RT κλείνει διάδρομο· κρατήστε το για να σχεδιάσετε φράχτη.</translation>
    </message>
    <message>
        <source>%1: watch the moment that lost it</source>
        <translation>%1: δείτε τη στιγμή που χάθηκε</translation>
    </message>
    <message>
        <source>%1: try this level again · %2: leave</source>
        <translation>%1: ξανά αυτό το επίπεδο · %2: έξοδος</translation>
    </message>
    <message>
        <source>%1: new game · %2: leave</source>
        <translation>%1: νέο παιχνίδι · %2: έξοδος</translation>
    </message>
    <message>
        <source>%1: go on · %2: leave</source>
        <translation>%1: συνέχεια · %2: έξοδος</translation>
    </message>
    <message>
        <source>up</source>
        <translation>πάνω</translation>
    </message>
    <message>
        <source>down</source>
        <translation>κάτω</translation>
    </message>
    <message>
        <source>left</source>
        <translation>αριστερά</translation>
    </message>
    <message>
        <source>right</source>
        <translation>δεξιά</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>here</source>
        <translation>εδώ</translation>
    </message>
    <message>
        <source>Back to move %1.</source>
        <translation>Πίσω στην κίνηση %1.</translation>
    </message>
    <message>
        <source>You moved %1.</source>
        <translation>Κινηθήκατε %1.</translation>
    </message>
    <message>
        <source>You laid a plank.</source>
        <translation>Βάλατε μια σανίδα.</translation>
    </message>
    <message>
        <source>You stayed where you are.</source>
        <translation>Μείνατε στη θέση σας.</translation>
    </message>
    <message>
        <source>You ate a fish.</source>
        <translation>Φάγατε ένα ψάρι.</translation>
    </message>
    <message>
        <source>%1 stayed.</source>
        <translation>%1 έμεινε στη θέση.</translation>
    </message>
    <message>
        <source>%1 moved %2.</source>
        <translation>%1 κινήθηκε %2.</translation>
    </message>
    <message>
        <source>You are in column %1, row %2.</source>
        <translation>Είστε στη στήλη %1, γραμμή %2.</translation>
    </message>
    <message>
        <source>No way is open.</source>
        <translation>Κανένας δρόμος δεν είναι ανοιχτός.</translation>
    </message>
    <message>
        <source>Open: %1.</source>
        <translation>Ανοιχτά: %1.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>The board has %1 columns and %2 rows.</source>
        <translation>Το ταμπλό έχει %1 στήλες και %2 γραμμές.</translation>
    </message>
    <message>
        <source>Reach the exit without being caught.</source>
        <translation>Φτάστε στην έξοδο χωρίς να σας πιάσουν.</translation>
    </message>
    <message>
        <source>Left stick: move</source>
        <translation>Αριστερός μοχλός: κίνηση</translation>
    </message>
    <message>
        <source>Right stick: plank</source>
        <translation>Δεξιός μοχλός: σανίδα</translation>
    </message>
    <message>
        <source>%1: a free clue</source>
        <translation>%1: δωρεάν στοιχείο</translation>
    </message>
    <message>
        <source>This can still be won.</source>
        <translation>Μπορεί ακόμη να κερδηθεί.</translation>
    </message>
    <message>
        <source>%1 carried off</source>
        <translation>%1 κλέβονται</translation>
    </message>
    <message>
        <source>The rats carried the last wedge home in wave %1.</source>
        <translation>Τα ποντίκια πήραν το τελευταίο κομμάτι στο κύμα %1.</translation>
    </message>
    <message>
        <source>Or run with the right mouse button.</source>
        <translation>Ή τρέξτε με το δεξί κουμπί του ποντικιού.</translation>
    </message>
    <message>
        <source>Watch the moment</source>
        <translation>Δείτε τη στιγμή</translation>
    </message>
    <message>
        <source>Drag here once the rats are in</source>
        <translation>Σύρετε εδώ μόλις μπουν τα ποντίκια</translation>
    </message>
    <message>
        <source>Slow time</source>
        <translation>Αργός χρόνος</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Στοιχείο</translation>
    </message>
    <message>
        <source>Too large for a pen: %1 cells, and the limit is %2</source>
        <translation>Πολύ μεγάλο για μαντρί: %1 κελιά, με όριο %2</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>Διπλό κλικ</translation>
    </message>
    <message>
        <source>The mouse wheel zooms, and dragging with the middle button pans. A right click cancels a fence or a stroke. In Roundup the right button also runs the cat to the pointer.</source>
        <translation>Η ροδέλα μεγεθύνει, και το σύρσιμο με το μεσαίο κουμπί μετακινεί. Το δεξί κλικ ακυρώνει φράχτη ή πινελιά. Στο Μάντρωμα το δεξί κουμπί στέλνει επίσης τη γάτα στον δείκτη.</translation>
    </message>
    <message>
        <source>Time slows down while you place a fence, for as long as its meter lasts, and feasts refill the meter. A double click in a corridor fences it off from wall to wall.</source>
        <translation>Ο χρόνος επιβραδύνεται όσο τοποθετείτε φράχτη και κρατά ο μετρητής, τον οποίο γεμίζουν τα τσιμπούσια. Διπλό κλικ σε διάδρομο τον κλείνει από τοίχο σε τοίχο.</translation>
    </message>
    <message>
        <source>On a gamepad the left stick runs and the right stick aims. RT fences off a corridor; hold it to draw a fence. A goes on, waits or drops a fence, B leaves, X undoes, Y gives a hint or a replay, LT retries, Start pauses and Back opens the menus.</source>
        <translation>Στο χειριστήριο ο αριστερός μοχλός τρέχει και ο δεξιός στοχεύει. Το RT κλείνει διάδρομο· κρατήστε το για να σχεδιάσετε φράχτη. Το A συνεχίζει, περιμένει ή ρίχνει φράχτη, το B φεύγει, το X αναιρεί, το Y δίνει υπόδειξη ή επανάληψη, το LT ξαναρχίζει, το Start κάνει παύση και το Back ανοίγει τα μενού.</translation>
    </message>
    <message>
        <source>Slow time down while a fence is being placed</source>
        <translation>Επιβράδυνση του χρόνου όσο τοποθετείται φράχτης</translation>
    </message>
    <message>
        <source>No scores yet. The cups are waiting.</source>
        <translation>Κανένα σκορ ακόμη. Τα κύπελλα περιμένουν.</translation>
    </message>
    <message>
        <source>The gamepad was unplugged.</source>
        <translation>Το χειριστήριο αποσυνδέθηκε.</translation>
    </message>
    <message>
        <source>There are no boards to choose from</source>
        <translation>Δεν υπάρχουν ταμπλό για επιλογή</translation>
    </message>
    <message>
        <source>Ginger</source>
        <translation>Κανέλα</translation>
    </message>
    <message>
        <source>Soot</source>
        <translation>Καπνιά</translation>
    </message>
    <message>
        <source>Marble</source>
        <translation>Μάρμαρο</translation>
    </message>
    <message>
        <source>Duchess</source>
        <translation>Δούκισσα</translation>
    </message>
    <message>
        <source>Night Watch</source>
        <translation>Νυχτερινή βάρδια</translation>
    </message>
    <message>
        <source>Nine boards, one larder, and a new charm after each.</source>
        <translation>Εννέα ταμπλό, ένα κελάρι και νέο φυλαχτό μετά το καθένα.</translation>
    </message>
    <message>
        <source>Roundup for nine boards, with the same cheese and lives throughout. After each board, pick a charm and choose the next board. These rats are cleverer: they leave a plugged hole for another, avoid the sites of your feasts, and eat from a plate that you shut in with them. Call a wave early for a bonus, or to pen two at once. Every third board has a boss.</source>
        <translation>Μάντρωμα σε εννέα ταμπλό, με το ίδιο τυρί και τις ίδιες ζωές ως το τέλος. Μετά από κάθε ταμπλό διαλέγετε ένα φυλαχτό και το επόμενο ταμπλό. Αυτά τα ποντίκια είναι πιο έξυπνα: αφήνουν μια κλεισμένη τρύπα για άλλη, αποφεύγουν τα μέρη όπου φάγατε και τρώνε από το πιάτο που κλείνετε μαζί τους. Καλέστε ένα κύμα νωρίτερα για μπόνους, ή για να μαντρώσετε δύο μαζί. Κάθε τρίτο ταμπλό έχει αρχηγό.</translation>
    </message>
    <message>
        <source>Tonight&apos;s Watch</source>
        <translation>Η αποψινή βάρδια</translation>
    </message>
    <message>
        <source>Three boards of Night Watch, the same for everyone today.</source>
        <translation>Τρία ταμπλό Νυχτερινής βάρδιας, ίδια για όλους σήμερα.</translation>
    </message>
    <message>
        <source>A short Night Watch that the date decides, with four given charms, one twist and a boss. Score enough for a medal, and win one each day to keep your streak.</source>
        <translation>Μια σύντομη Νυχτερινή βάρδια που την ορίζει η ημερομηνία, με τέσσερα δοσμένα φυλαχτά, μία ανατροπή και έναν αρχηγό. Μαζέψτε πόντους για μετάλλιο, και κερδίστε ένα κάθε μέρα για να κρατήσετε το σερί.</translation>
    </message>
    <message>
        <source>Pounce</source>
        <translation>Σάλτο</translation>
    </message>
    <message>
        <source>You leap on any thief up to three cells ahead, even with your mouth full.</source>
        <translation>Πηδάτε σε κάθε κλέφτη ως τρία κελιά μπροστά, ακόμη και με γεμάτο στόμα.</translation>
    </message>
    <message>
        <source>Springboard</source>
        <translation>Βατήρας</translation>
    </message>
    <message>
        <source>Hopping a fence sends you off at a dash.</source>
        <translation>Όταν πηδάτε φράχτη, φεύγετε με φόρα.</translation>
    </message>
    <message>
        <source>Hiss</source>
        <translation>Φύσημα</translation>
    </message>
    <message>
        <source>Once a board, a chaser that would catch you is bowled home instead.</source>
        <translation>Μία φορά ανά ταμπλό, ο διώκτης που θα σας έπιανε στέλνεται πίσω.</translation>
    </message>
    <message>
        <source>Hollow Leg</source>
        <translation>Άπατο στομάχι</translation>
    </message>
    <message>
        <source>A loose rat no longer fills your mouth.</source>
        <translation>Ένα ελεύθερο ποντίκι δεν σας γεμίζει πια το στόμα.</translation>
    </message>
    <message>
        <source>Dinner Whistle</source>
        <translation>Σφυρίχτρα</translation>
    </message>
    <message>
        <source>Calling a wave gives five planks, and dazes the chasers.</source>
        <translation>Το κάλεσμα ενός κύματος δίνει πέντε σανίδες και ζαλίζει τους διώκτες.</translation>
    </message>
    <message>
        <source>Decoy Cheese</source>
        <translation>Τυρί δόλωμα</translation>
    </message>
    <message>
        <source>A wax cheese lies on each wave&apos;s route, and the rats stop to crowd round it.</source>
        <translation>Ένα κέρινο τυρί βρίσκεται στη διαδρομή κάθε κύματος, και τα ποντίκια μαζεύονται γύρω του.</translation>
    </message>
    <message>
        <source>Lead Rind</source>
        <translation>Μολυβένια κόρα</translation>
    </message>
    <message>
        <source>A rat that carries cheese runs at half speed.</source>
        <translation>Το ποντίκι που κουβαλά τυρί τρέχει με τη μισή ταχύτητα.</translation>
    </message>
    <message>
        <source>Ball of String</source>
        <translation>Κουβάρι</translation>
    </message>
    <message>
        <source>The first two wedges that you lose on each board are pulled back.</source>
        <translation>Τα δύο πρώτα κομμάτια που χάνετε σε κάθε ταμπλό τραβιούνται πίσω.</translation>
    </message>
    <message>
        <source>Mousetrap</source>
        <translation>Φάκα</translation>
    </message>
    <message>
        <source>The first rat of each wave to touch the cheese is caught.</source>
        <translation>Το πρώτο ποντίκι κάθε κύματος που αγγίζει το τυρί πιάνεται.</translation>
    </message>
    <message>
        <source>The Conga breaks every pen. Build a fence through the end of its tail.</source>
        <translation>Η Κόνγκα σπάει κάθε μαντρί. Χτίστε φράχτη μέσα από την άκρη της ουράς της.</translation>
    </message>
    <message>
        <source>The Conga</source>
        <translation>Η Κόνγκα</translation>
    </message>
    <message>
        <source>Ricochet</source>
        <translation>Γκέλα</translation>
    </message>
    <message>
        <source>A slanting fence bounces off the wall and runs on, for free.</source>
        <translation>Ένας λοξός φράχτης αναπηδά στον τοίχο και συνεχίζει, δωρεάν.</translation>
    </message>
    <message>
        <source>Turnstile</source>
        <translation>Τουρνικέ</translation>
    </message>
    <message>
        <source>Rats can run into a shut pen, but not out of it.</source>
        <translation>Τα ποντίκια μπαίνουν σε κλειστό μαντρί, αλλά δεν βγαίνουν.</translation>
    </message>
    <message>
        <source>Iron Post</source>
        <translation>Σιδερένιος πάσσαλος</translation>
    </message>
    <message>
        <source>A fence that ends on open floor leaves a post, and the next such fence is joined to it for free.</source>
        <translation>Φράχτης που τελειώνει σε ανοιχτό δάπεδο αφήνει πάσσαλο, και ο επόμενος τέτοιος ενώνεται μαζί του δωρεάν.</translation>
    </message>
    <message>
        <source>Snap Gate</source>
        <translation>Αυτόματη πύλη</translation>
    </message>
    <message>
        <source>Once a wave, when a rat runs into your fence, a gate snaps shut behind the line.</source>
        <translation>Μία φορά ανά κύμα, όταν ποντίκι πέσει στον φράχτη σας, μια πύλη κλείνει πίσω από τη σειρά.</translation>
    </message>
    <message>
        <source>Ivy</source>
        <translation>Κισσός</translation>
    </message>
    <message>
        <source>A straight fence grows on to any wall within three cells, for free.</source>
        <translation>Ένας ίσιος φράχτης μεγαλώνει δωρεάν ως κάθε τοίχο που απέχει ως τρία κελιά.</translation>
    </message>
    <message>
        <source>Tar</source>
        <translation>Πίσσα</translation>
    </message>
    <message>
        <source>A rat that runs into a fence sticks to it for two seconds.</source>
        <translation>Το ποντίκι που πέφτει σε φράχτη κολλά για δύο δευτερόλεπτα.</translation>
    </message>
    <message>
        <source>Heart of Oak</source>
        <translation>Καρδιά δρυός</translation>
    </message>
    <message>
        <source>Only a boss can gnaw or chew through your fences.</source>
        <translation>Μόνο ένας αρχηγός μπορεί να ροκανίσει τους φράχτες σας.</translation>
    </message>
    <message>
        <source>Salvage</source>
        <translation>Περισυλλογή</translation>
    </message>
    <message>
        <source>When a fence falls, about half of its planks come back to you.</source>
        <translation>Όταν πέφτει ένας φράχτης, περίπου οι μισές σανίδες του επιστρέφουν.</translation>
    </message>
    <message>
        <source>Pen the King, and bite him.</source>
        <translation>Μαντρώστε τον Βασιλιά και δαγκώστε τον.</translation>
    </message>
    <message>
        <source>The King smashes any fence that he reaches. Shut both ends before he does.</source>
        <translation>Ο Βασιλιάς σπάει κάθε φράχτη που φτάνει. Κλείστε και τις δύο άκρες πριν προλάβει.</translation>
    </message>
    <message>
        <source>Only a tight pen holds the King now: twenty cells at most.</source>
        <translation>Τώρα μόνο στενό μαντρί κρατά τον Βασιλιά: το πολύ είκοσι κελιά.</translation>
    </message>
    <message>
        <source>Kennel</source>
        <translation>Σκυλόσπιτο</translation>
    </message>
    <message>
        <source>A chaser that is in a pen sleeps until well after the pen has fallen.</source>
        <translation>Ο διώκτης που είναι σε μαντρί κοιμάται ως αρκετά μετά την πτώση του μαντριού.</translation>
    </message>
    <message>
        <source>Barn Door</source>
        <translation>Πόρτα αχυρώνα</translation>
    </message>
    <message>
        <source>A pen can be twice as large, so a whole room will do.</source>
        <translation>Το μαντρί μπορεί να είναι διπλάσιο, άρα κάνει κι ένα ολόκληρο δωμάτιο.</translation>
    </message>
    <message>
        <source>Leftovers</source>
        <translation>Αποφάγια</translation>
    </message>
    <message>
        <source>Each feast begins with a third of the last one&apos;s points and planks.</source>
        <translation>Κάθε γεύμα αρχίζει με το ένα τρίτο των πόντων και των σανίδων του προηγούμενου.</translation>
    </message>
    <message>
        <source>Lullaby</source>
        <translation>Νανούρισμα</translation>
    </message>
    <message>
        <source>Penned rats fall asleep: none of them gnaws, and their pen lasts twice as long.</source>
        <translation>Τα μαντρωμένα ποντίκια αποκοιμιούνται: κανένα δεν ροκανίζει, και το μαντρί κρατά διπλάσιο χρόνο.</translation>
    </message>
    <message>
        <source>Long Tongue</source>
        <translation>Μακριά γλώσσα</translation>
    </message>
    <message>
        <source>One step into a pen, and you can reach every rat in it.</source>
        <translation>Με ένα βήμα μέσα στο μαντρί φτάνετε κάθε ποντίκι του.</translation>
    </message>
    <message>
        <source>Thunderclap</source>
        <translation>Βροντή</translation>
    </message>
    <message>
        <source>Once a wave, a pen that shuts freezes the rats that it has missed.</source>
        <translation>Μία φορά ανά κύμα, το μαντρί που κλείνει παγώνει τα ποντίκια που του ξέφυγαν.</translation>
    </message>
    <message>
        <source>Tight Squeeze</source>
        <translation>Στρίμωγμα</translation>
    </message>
    <message>
        <source>A pen with at most three cells to a rat pays half as much again, and four planks.</source>
        <translation>Μαντρί με το πολύ τρία κελιά ανά ποντίκι δίνει τα μισά επιπλέον και τέσσερις σανίδες.</translation>
    </message>
    <message>
        <source>Dairy</source>
        <translation>Τυροκομείο</translation>
    </message>
    <message>
        <source>Twice a board, a feast of eight puts a lost wedge back on its plate.</source>
        <translation>Δύο φορές ανά ταμπλό, ένα γεύμα με οκτώ ποντίκια επιστρέφει ένα χαμένο κομμάτι.</translation>
    </message>
    <message>
        <source>Catnip Seeds</source>
        <translation>Σπόροι γατόχορτου</translation>
    </message>
    <message>
        <source>Catnip grows where you feast on eight rats.</source>
        <translation>Γατόχορτο φυτρώνει όπου τρώτε οκτώ ποντίκια.</translation>
    </message>
    <message>
        <source>When the Ram takes aim, step aside and build a fence across its lane.</source>
        <translation>Όταν ο Κριός σημαδεύει, κάντε στην άκρη και χτίστε φράχτη στον δρόμο του.</translation>
    </message>
    <message>
        <source>The Ram</source>
        <translation>Ο Κριός</translation>
    </message>
    <message>
        <source>Calm</source>
        <translation>Ηρεμία</translation>
    </message>
    <message>
        <source>Nothing is out of the ordinary.</source>
        <translation>Τίποτα το ασυνήθιστο.</translation>
    </message>
    <message>
        <source>Rush hour</source>
        <translation>Ώρα αιχμής</translation>
    </message>
    <message>
        <source>The rats run faster.</source>
        <translation>Τα ποντίκια τρέχουν πιο γρήγορα.</translation>
    </message>
    <message>
        <source>Dry rot</source>
        <translation>Σαράκι</translation>
    </message>
    <message>
        <source>Fences and pens fall sooner.</source>
        <translation>Φράχτες και μαντριά πέφτουν νωρίτερα.</translation>
    </message>
    <message>
        <source>Shortage</source>
        <translation>Έλλειψη</translation>
    </message>
    <message>
        <source>Planks come back by themselves only slowly.</source>
        <translation>Οι σανίδες ανανεώνονται αργά.</translation>
    </message>
    <message>
        <source>Sharp teeth</source>
        <translation>Κοφτερά δόντια</translation>
    </message>
    <message>
        <source>Gnawers run with every second wave.</source>
        <translation>Ροκανιστές έρχονται με κάθε δεύτερο κύμα.</translation>
    </message>
    <message>
        <source>Two fronts</source>
        <translation>Δύο μέτωπα</translation>
    </message>
    <message>
        <source>Every second wave comes from two holes.</source>
        <translation>Κάθε δεύτερο κύμα έρχεται από δύο τρύπες.</translation>
    </message>
    <message>
        <source>Swarm</source>
        <translation>Σμάρι</translation>
    </message>
    <message>
        <source>Every wave has four more rats.</source>
        <translation>Κάθε κύμα έχει τέσσερα ποντίκια παραπάνω.</translation>
    </message>
    <message>
        <source>Bad nerves</source>
        <translation>Τεντωμένα νεύρα</translation>
    </message>
    <message>
        <source>The rats are wary, and keep well clear of you.</source>
        <translation>Τα ποντίκια είναι πονηρά και μένουν μακριά σας.</translation>
    </message>
    <message>
        <source>Patrol</source>
        <translation>Περίπολος</translation>
    </message>
    <message>
        <source>One more chaser is about.</source>
        <translation>Τριγυρνά ένας διώκτης παραπάνω.</translation>
    </message>
    <message>
        <source>Dusk</source>
        <translation>Σούρουπο</translation>
    </message>
    <message>
        <source>The night as it begins.</source>
        <translation>Η νύχτα όπως αρχίζει.</translation>
    </message>
    <message>
        <source>Quick paws</source>
        <translation>Γοργά πόδια</translation>
    </message>
    <message>
        <source>All rats run faster.</source>
        <translation>Όλα τα ποντίκια τρέχουν πιο γρήγορα.</translation>
    </message>
    <message>
        <source>Short timber</source>
        <translation>Λίγη ξυλεία</translation>
    </message>
    <message>
        <source>You hold fewer planks.</source>
        <translation>Κρατάτε λιγότερες σανίδες.</translation>
    </message>
    <message>
        <source>Light fingers</source>
        <translation>Ελαφρύ χέρι</translation>
    </message>
    <message>
        <source>Rats lift a wedge in less time.</source>
        <translation>Τα ποντίκια σηκώνουν ένα κομμάτι πιο γρήγορα.</translation>
    </message>
    <message>
        <source>The long hunt</source>
        <translation>Το μεγάλο κυνήγι</translation>
    </message>
    <message>
        <source>Every board has one more chaser.</source>
        <translation>Κάθε ταμπλό έχει έναν διώκτη παραπάνω.</translation>
    </message>
    <message>
        <source>%1 has only %2 boards</source>
        <translation>Το «%1» έχει μόνο %2 ταμπλό</translation>
    </message>
    <message>
        <source>No charm is on offer now</source>
        <translation>Δεν προσφέρεται φυλαχτό τώρα</translation>
    </message>
    <message>
        <source>The charms on offer are %1</source>
        <translation>Τα φυλαχτά που προσφέρονται είναι %1</translation>
    </message>
    <message>
        <source>No reward</source>
        <translation>Χωρίς έπαθλο</translation>
    </message>
    <message>
        <source>Winning is its own reward.</source>
        <translation>Η νίκη είναι το έπαθλο.</translation>
    </message>
    <message>
        <source>Three wedges, as far as the plates have room.</source>
        <translation>Τρία κομμάτια, όσα χωρούν στα πιάτα.</translation>
    </message>
    <message>
        <source>A life</source>
        <translation>Μία ζωή</translation>
    </message>
    <message>
        <source>One more life, up to five.</source>
        <translation>Μία ζωή ακόμη, ως πέντε.</translation>
    </message>
    <message>
        <source>Timber</source>
        <translation>Ξυλεία</translation>
    </message>
    <message>
        <source>Two more planks for the rest of the run.</source>
        <translation>Δύο σανίδες παραπάνω ως το τέλος της παρτίδας.</translation>
    </message>
    <message>
        <source>Glory</source>
        <translation>Δόξα</translation>
    </message>
    <message>
        <source>Half of the board&apos;s points again.</source>
        <translation>Οι μισοί πόντοι του ταμπλό επιπλέον.</translation>
    </message>
    <message>
        <source>This is the last wave</source>
        <translation>Αυτό είναι το τελευταίο κύμα</translation>
    </message>
    <message>
        <source>Wait until this wave is out of its hole</source>
        <translation>Περιμένετε να βγει αυτό το κύμα από την τρύπα του</translation>
    </message>
    <message>
        <source>Tier %1: %2</source>
        <translation>Βαθμίδα %1: %2</translation>
    </message>
    <message>
        <source>Streak: %1</source>
        <translation>Σερί: %1</translation>
    </message>
    <message>
        <source>Tier %1 won</source>
        <translation>Νίκη στη βαθμίδα %1</translation>
    </message>
    <message>
        <source>Board %1 reached</source>
        <translation>Ως το ταμπλό %1</translation>
    </message>
    <message>
        <source>Continue board %1</source>
        <translation>Συνέχεια στο ταμπλό %1</translation>
    </message>
    <message>
        <source>Continue the watch of %1</source>
        <translation>Συνέχεια της βάρδιας της %1</translation>
    </message>
    <message>
        <source>Continue %1, board %2</source>
        <translation>Συνέχεια: %1, ταμπλό %2</translation>
    </message>
    <message>
        <source>The difficulties of the tiers before it hold too.</source>
        <translation>Ισχύουν και οι δυσκολίες των προηγούμενων βαθμίδων.</translation>
    </message>
    <message>
        <source>Win tier %1 to open it.</source>
        <translation>Ανοίγει με νίκη στη βαθμίδα %1.</translation>
    </message>
    <message>
        <source>Starts with no charm.</source>
        <translation>Ξεκινά χωρίς φυλαχτό.</translation>
    </message>
    <message>
        <source>Starts with %1.</source>
        <translation>Ξεκινά με: %1.</translation>
    </message>
    <message>
        <source>Roundup stars: %1/%2</source>
        <translation>Αστέρια Μαντρώματος: %1/%2</translation>
    </message>
    <message>
        <source>Puzzle medals: %1/%2</source>
        <translation>Μετάλλια γρίφων: %1/%2</translation>
    </message>
    <message>
        <source>Start the run</source>
        <translation>Έναρξη</translation>
    </message>
    <message>
        <source>Not open yet.</source>
        <translation>Δεν άνοιξε ακόμη.</translation>
    </message>
    <message>
        <source>With your game settings, this run earns no tier.</source>
        <translation>Με τις ρυθμίσεις σας, αυτή η παρτίδα δεν ανοίγει βαθμίδα.</translation>
    </message>
    <message>
        <source>Previous month</source>
        <translation>Προηγούμενος μήνας</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Επόμενος μήνας</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Ημερολόγιο</translation>
    </message>
    <message>
        <source>Days in a row with a medal: %1</source>
        <translation>Συνεχόμενες μέρες με μετάλλιο: %1</translation>
    </message>
    <message>
        <source>Win a medal to start a streak.</source>
        <translation>Κερδίστε μετάλλιο για να αρχίσετε σερί.</translation>
    </message>
    <message>
        <source>Pick a charm</source>
        <translation>Διαλέξτε φυλαχτό</translation>
    </message>
    <message>
        <source>Choose board %1 of %2</source>
        <translation>Διαλέξτε το ταμπλό %1 από %2</translation>
    </message>
    <message>
        <source>Select a card with the left stick, and press %1.</source>
        <translation>Επιλέξτε κάρτα με τον αριστερό μοχλό και πατήστε %1.</translation>
    </message>
    <message>
        <source>Click a card, or select one with the move keys and press %1.</source>
        <translation>Κάντε κλικ σε μια κάρτα, ή επιλέξτε την με τα πλήκτρα κίνησης και πατήστε %1.</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 στους %2</translation>
    </message>
    <message>
        <source>Tier %1 is open!</source>
        <translation>Η βαθμίδα %1 άνοιξε!</translation>
    </message>
    <message>
        <source>Every tier is won!</source>
        <translation>Νικήσατε σε όλες τις βαθμίδες!</translation>
    </message>
    <message>
        <source>Your best of the day</source>
        <translation>Το καλύτερό σας σήμερα</translation>
    </message>
    <message>
        <source>Only a ranked run with the usual settings earns a tier or a medal.</source>
        <translation>Μόνο παρτίδα με κατάταξη και τις συνήθεις ρυθμίσεις δίνει βαθμίδα ή μετάλλιο.</translation>
    </message>
    <message>
        <source>A run counts for the calendar only on its own day or the next.</source>
        <translation>Μια παρτίδα μετρά στο ημερολόγιο μόνο τη μέρα της ή την επόμενη.</translation>
    </message>
    <message>
        <source>A tier counts only once the one before it is won.</source>
        <translation>Μια βαθμίδα μετρά μόνο αφού κερδηθεί η προηγούμενη.</translation>
    </message>
    <message>
        <source>How it ended</source>
        <translation>Πώς τελείωσε</translation>
    </message>
    <message>
        <source>The run in figures</source>
        <translation>Η παρτίδα σε αριθμούς</translation>
    </message>
    <message>
        <source>You kept the watch!</source>
        <translation>Βγάλατε τη βάρδια!</translation>
    </message>
    <message>
        <source>The watch is over</source>
        <translation>Η βάρδια τελείωσε</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Παίξτε ξανά</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>Νέα παρτίδα</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Αντιγραφή σκορ</translation>
    </message>
    <message>
        <source>Same seed again</source>
        <translation>Ίδιος σπόρος</translation>
    </message>
    <message>
        <source>Tier and cat</source>
        <translation>Βαθμίδα και γάτα</translation>
    </message>
    <message>
        <source>Twist: %1</source>
        <translation>Ανατροπή: %1</translation>
    </message>
    <message>
        <source>Twist and charms</source>
        <translation>Ανατροπή και φυλαχτά</translation>
    </message>
    <message>
        <source>Medal targets</source>
        <translation>Στόχοι μεταλλίων</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Παίξτε</translation>
    </message>
    <message>
        <source>Copied the result. Paste it into a chat.</source>
        <translation>Το αποτέλεσμα αντιγράφηκε. Επικολλήστε το σε μια συνομιλία.</translation>
    </message>
    <message>
        <source>You have no result for today yet.</source>
        <translation>Δεν έχετε ακόμη αποτέλεσμα για σήμερα.</translation>
    </message>
    <message>
        <source>Your best today: %1</source>
        <translation>Το καλύτερό σας σήμερα: %1</translation>
    </message>
    <message>
        <source>With your game settings, this run earns no medal.</source>
        <translation>Με τις ρυθμίσεις σας, αυτή η παρτίδα δεν δίνει μετάλλιο.</translation>
    </message>
    <message>
        <source>Board %1 of %2</source>
        <translation>Ταμπλό %1 από %2</translation>
    </message>
    <message>
        <source>%1 is beaten!</source>
        <translation>%1 νικήθηκε!</translation>
    </message>
    <message>
        <source>Board %1 cleared</source>
        <translation>Το ταμπλό %1 κερδήθηκε</translation>
    </message>
    <message>
        <source>Guard the cheese: fence the rats in, then hop in and eat them.</source>
        <translation>Φυλάξτε το τυρί: μαντρώστε τα ποντίκια, πηδήξτε μέσα και φάτε τα.</translation>
    </message>
    <message>
        <source>%1: the story of this run · %2: watch again</source>
        <translation>%1: η ιστορία της παρτίδας · %2: επανάληψη</translation>
    </message>
    <message>
        <source>%1: on to the charms · %2: watch again</source>
        <translation>%1: στα φυλαχτά · %2: επανάληψη</translation>
    </message>
    <message>
        <source>%1 or a click: on to the charms · %2: watch again</source>
        <translation>%1 ή κλικ: στα φυλαχτά · %2: επανάληψη</translation>
    </message>
    <message>
        <source>Rats that are penned in with a plate eat a wedge from it. Pen them on their way.</source>
        <translation>Τα ποντίκια που μαντρώνονται με ένα πιάτο τρώνε ένα κομμάτι. Μαντρώστε τα στον δρόμο.</translation>
    </message>
    <message>
        <source>That hole is plugged, so its rats take another. Let them come out before you build.</source>
        <translation>Αυτή η τρύπα κλείστηκε, και τα ποντίκια της πάνε σε άλλη. Αφήστε τα να βγουν πριν χτίσετε.</translation>
    </message>
    <message>
        <source>The rats now avoid the site of your feast, and a pen there pays half. The paw prints show their new route.</source>
        <translation>Τα ποντίκια αποφεύγουν πια το μέρος όπου φάγατε, και ένα μαντρί εκεί δίνει τα μισά. Τα ίχνη δείχνουν τη νέα διαδρομή.</translation>
    </message>
    <message>
        <source>Call the next wave early (%1) for a bonus. It follows this one, so one pen can take both.</source>
        <translation>Καλέστε νωρίτερα το επόμενο κύμα (%1) για μπόνους. Ακολουθεί αυτό, άρα ένα μαντρί πιάνει και τα δύο.</translation>
    </message>
    <message>
        <source>Reward: %1</source>
        <translation>Έπαθλο: %1</translation>
    </message>
    <message>
        <source>%1 ran you down!</source>
        <translation>%1 σας πάτησε!</translation>
    </message>
    <message>
        <source>The Conga ate the last wedge in wave %1.</source>
        <translation>Η Κόνγκα έφαγε το τελευταίο κομμάτι στο κύμα %1.</translation>
    </message>
    <message>
        <source>Rats that you penned in with a plate ate the last wedge in wave %1.</source>
        <translation>Ποντίκια που μαντρώσατε με ένα πιάτο έφαγαν το τελευταίο κομμάτι στο κύμα %1.</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>Τέλος χρόνου</translation>
    </message>
    <message>
        <source>The larder is safe until morning.</source>
        <translation>Το κελάρι είναι ασφαλές ως το πρωί.</translation>
    </message>
    <message>
        <source>Your last life went on board %1, in wave %2.</source>
        <translation>Χάσατε την τελευταία ζωή στο ταμπλό %1, στο κύμα %2.</translation>
    </message>
    <message>
        <source>Boards cleared</source>
        <translation>Κερδισμένα ταμπλό</translation>
    </message>
    <message>
        <source>Best pen, on board %1</source>
        <translation>Καλύτερο μαντρί, στο ταμπλό %1</translation>
    </message>
    <message>
        <source>Best pen</source>
        <translation>Καλύτερο μαντρί</translation>
    </message>
    <message>
        <source>Rats eaten</source>
        <translation>Φαγωμένα ποντίκια</translation>
    </message>
    <message>
        <source>Gold medal</source>
        <translation>Χρυσό μετάλλιο</translation>
    </message>
    <message>
        <source>Silver medal</source>
        <translation>Ασημένιο μετάλλιο</translation>
    </message>
    <message>
        <source>Bronze medal</source>
        <translation>Χάλκινο μετάλλιο</translation>
    </message>
    <message>
        <source>No medal</source>
        <translation>Χωρίς μετάλλιο</translation>
    </message>
    <message>
        <source>Boards: %1 of %2</source>
        <translation>Ταμπλό: %1 από %2</translation>
    </message>
    <message>
        <source>Best pen: %1</source>
        <translation>Καλύτερο μαντρί: %1</translation>
    </message>
    <message>
        <source>Not counted</source>
        <translation>Δεν μετρά</translation>
    </message>
    <message>
        <source>Hits left: %1 of %2</source>
        <translation>Χτυπήματα που μένουν: %1 από %2</translation>
    </message>
    <message>
        <source>Charms</source>
        <translation>Φυλαχτά</translation>
    </message>
    <message>
        <source>Call wave</source>
        <translation>Κάλεσμα</translation>
    </message>
    <message>
        <source>Call the next wave</source>
        <translation>Κάλεσμα του επόμενου κύματος</translation>
    </message>
    <message>
        <source>Too large to hold the King</source>
        <translation>Πολύ μεγάλο για τον Βασιλιά</translation>
    </message>
    <message>
        <source>Old feast site: half points</source>
        <translation>Παλιό μέρος γεύματος: μισοί πόντοι</translation>
    </message>
    <message>
        <source>Costs a wedge</source>
        <translation>Κοστίζει ένα κομμάτι</translation>
    </message>
    <message>
        <source>In Night Watch, X on a gamepad calls the next wave.</source>
        <translation>Στη Νυχτερινή βάρδια, το X του χειριστηρίου καλεί το επόμενο κύμα.</translation>
    </message>
    <message>
        <source>Rules %1</source>
        <translation>Κανόνες %1</translation>
    </message>
    <message>
        <source>Furthest board: %1</source>
        <translation>Πιο μακρινό ταμπλό: %1</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>Ταμπλό %1</translation>
    </message>
    <message>
        <source>A run that starts after the first board is unranked.</source>
        <translation>Παρτίδα που αρχίζει μετά το πρώτο ταμπλό είναι εκτός κατάταξης.</translation>
    </message>
    <message>
        <source>With other rats, chasers or size, a run earns no tier and no medal.</source>
        <translation>Με άλλα ποντίκια, διώκτες ή μέγεθος, η παρτίδα δεν δίνει βαθμίδα ή μετάλλιο.</translation>
    </message>
    <message>
        <source>the map needs a cell of bare floor besides its mud</source>
        <translation>ο χάρτης χρειάζεται ένα κελί γυμνού δαπέδου εκτός από τη λάσπη</translation>
    </message>
    <message>
        <source>Mud</source>
        <translation>Λάσπη</translation>
    </message>
    <message>
        <source>a value is a number and a direction, or - for either, not “%1”</source>
        <translation>μια τιμή είναι ένας αριθμός και μια κατεύθυνση, ή - στη θέση τους, όχι «%1»</translation>
    </message>
    <message>
        <source>Your program</source>
        <translation>Το πρόγραμμά σας</translation>
    </message>
    <message>
        <source>It chose this from the %1 in the frontier: g = %2.</source>
        <translation>Το διάλεξε από τα %1 του μετώπου: g = %2.</translation>
    </message>
    <message>
        <source>%1 needs even ground, and this map has mud</source>
        <translation>%1: χρειάζεται ομαλό έδαφος, και αυτός ο χάρτης έχει λάσπη</translation>
    </message>
    <message>
        <source>It ignores the cat, and steps at random.</source>
        <translation>Αγνοεί τη γάτα και κινείται στην τύχη.</translation>
    </message>
    <message>
        <source>Each open step has a chance of 1 in %1.</source>
        <translation>Κάθε ελεύθερο βήμα έχει πιθανότητα 1 στις %1.</translation>
    </message>
    <message>
        <source>Takes any open step, each with the same chance.</source>
        <translation>Κάνει οποιοδήποτε ελεύθερο βήμα, όλα με την ίδια πιθανότητα.</translation>
    </message>
    <message>
        <source>Flit the bat</source>
        <translation>Φλιτ η νυχτερίδα</translation>
    </message>
    <message>
        <source>Flit the bat flutters about at random</source>
        <translation>η Φλιτ, η νυχτερίδα, φτερουγίζει στην τύχη</translation>
    </message>
    <message>
        <source>It has returned its answer.</source>
        <translation>Επέστρεψε την απάντησή του.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Τοίχος</translation>
    </message>
    <message>
        <source>Mud that costs %1</source>
        <translation>Λάσπη με κόστος %1</translation>
    </message>
    <message>
        <source>Choose at most %1 chasers</source>
        <translation>Διαλέξτε έως %1 διώκτες</translation>
    </message>
    <message>
        <source>Continue %1 on your map</source>
        <translation>Συνέχεια: %1 στον χάρτη σας</translation>
    </message>
    <message>
        <source>Pick up the bell, and win</source>
        <translation>Πάρτε το κουδούνι και νικήστε</translation>
    </message>
    <message>
        <source>This is a blank board. %1 brings the drawing back.</source>
        <translation>Αυτό είναι κενό ταμπλό. Το %1 επαναφέρει το σχέδιο.</translation>
    </message>
    <message>
        <source>Click here to type your name</source>
        <translation>Κάντε κλικ εδώ για να γράψετε το όνομά σας</translation>
    </message>
    <message>
        <source>Click again</source>
        <translation>Κάντε ξανά κλικ</translation>
    </message>
</context>
</TS>
