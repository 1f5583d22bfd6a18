type: Batch
timelimit: 1000ms
match: Lines
extend:
  - type: Text
    path: ./bzoj1687-navigating-the-city
    in: "/*.in"
    out: "/*.out"
