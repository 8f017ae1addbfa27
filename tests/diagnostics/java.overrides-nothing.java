// The chosen release does not have the method that this one overrides. In Flink 2, for example,
// `open` takes an OpenContext.
// options: --flink 2.0
env.fromSequence(1, 9).map(new RichMapFunction<Long, Long>() {
  @Override public void open(Configuration parameters) {}
  @Override public Long map(Long n) { return n; }
}).print();
