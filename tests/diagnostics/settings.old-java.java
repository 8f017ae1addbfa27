// The chosen Flink release does not run on the chosen Java release.
// options: --flink 2.0 --java 8
env.fromSequence(1, 9).print();
