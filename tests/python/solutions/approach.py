import math


def approach(a, b, k):
    share = k / (math.dist(a, b) or 1)
    return a[0] + round(share * (b[0] - a[0])), a[1] + round(share * (b[1] - a[1]))
