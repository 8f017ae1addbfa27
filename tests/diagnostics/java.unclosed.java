// A quote or a bracket is never closed. The diagnostic points at where it opens.
env.fromSequence(1, 9)
    .name("Numbers)
    .print();
