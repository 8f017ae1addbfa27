base: &base { width: 2, strict: yes }
derived:
  name: "off"
  <<: *base
  width: 3
7: seven
big: 5000000000
real: 1.50
empty:
host: 10.0.0.1
