// One of several entries went past a limit. The others are still analysed.
class Endless {
  public static void main(String[] args) {
    StreamExecutionEnvironment.getExecutionEnvironment().setParallelism(1);
    main(args);
  }
}

class Finite {
  public static void main(String[] args) {
    StreamExecutionEnvironment.getExecutionEnvironment().fromSequence(1, 9).print();
  }
}
