import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Record patterns of Java 21 whose records are named through their outer type. */
public class QualifiedRecordPatterns {
  sealed interface Size {
    record Fixed(int slots) implements Size {}

    record Scaled(Size base, int factor) implements Size {}
  }

  static int slots(Size size) {
    return switch (size) {
      case Size.Fixed(var slots) -> slots;
      case Size.Scaled(Size.Fixed(int slots), int factor) when Math.abs(factor) > 2 -> slots * factor;
      case QualifiedRecordPatterns.Size.Scaled(var base, var factor) -> slots(base) + factor;
    };
  }

  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    Size two = new Size.Fixed(2);
    for (Size size : new Size[] {two, new Size.Scaled(two, 3), new Size.Scaled(two, 1)}) {
      String name = size instanceof Size.Scaled(var base, int factor) ? "by " + factor : "fixed";
      env.fromSequence(1, 2).print().name(name).setParallelism(slots(size));
    }
    env.execute();
  }
}
