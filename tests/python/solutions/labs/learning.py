"""Right answers to the learning lab. lab_answers.py has others, and the usual mistakes."""

import random


def worth(floor, values, state, action):
    return sum(chance * (reward + floor.discount * values[end])
               for chance, end, reward in floor.outcomes(state, action))


def value_iteration(floor, sweeps):
    values = dict.fromkeys(floor.states, 0)
    for _ in range(sweeps):
        before = dict(values)
        for state in floor.states:
            worths = [worth(floor, before, state, action) for action in floor.actions(state)]
            values[state] = max(worths, default=0)
    return values


def best_action(floor, values, state):
    return max(floor.actions(state), key=lambda way: worth(floor, values, state, way), default=None)


class QLearner:
    def __init__(self, actions, discount, rate, exploration):
        self.actions = actions
        self.discount, self.rate, self.exploration = discount, rate, exploration
        self.table = {}

    def value(self, state, action):
        return self.table.get((state, action), 0)

    def learn(self, state, action, reward, next_state):
        future = max((self.value(next_state, way) for way in self.actions(next_state)), default=0)
        old = self.value(state, action)
        self.table[state, action] = old + self.rate * (reward + self.discount * future - old)

    def choose(self, state):
        actions = self.actions(state)
        if actions and random.random() < self.exploration:
            return random.choice(actions)
        return max(actions, key=lambda action: self.value(state, action), default=None)


class FeatureLearner:
    def __init__(self, actions, features, discount, rate):
        self.actions, self.features = actions, features
        self.discount, self.rate = discount, rate
        self.weights = {}

    def value(self, state, action):
        return sum(self.weights.get(name, 0) * amount
                   for name, amount in self.features(state, action).items())

    def learn(self, state, action, reward, next_state):
        ahead = max((self.value(next_state, way) for way in self.actions(next_state)), default=0)
        error = reward + self.discount * ahead - self.value(state, action)
        for name, amount in self.features(state, action).items():
            self.weights[name] = self.weights.get(name, 0) + self.rate * error * amount


def features(floor, state, action):
    moves = floor.board.distances(floor.board.exit)
    outcomes = floor.outcomes(state, action)
    return {"bias": 1,
            "wet": sum(chance for chance, end, _ in outcomes if floor.board.tile(end) == "~"),
            "nearer": sum(chance * (moves[state] - moves.get(end, moves[state]))
                          for chance, end, _ in outcomes)}
