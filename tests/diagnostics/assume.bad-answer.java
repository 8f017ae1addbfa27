// An answer to an assumption does not fit what it stands for.
// options: --assume branch:assume.bad-answer.java:3:5=perhaps
if (Features.isOn("audit")) {
  env.fromSequence(1, 9).print();
}
