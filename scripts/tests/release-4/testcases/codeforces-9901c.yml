type: Interactive
timelimit: 1000ms

# check.sh needs problems/codeforces-9901c/examples/interactor.cpp, or .rs or .py, and an input for it,
# such as testcases/codeforces-9901c/1.in. See docs/interactive.md.

# In a sample, the solution reads:
#   YES

# In a sample, the solution prints:
#   ? 8
