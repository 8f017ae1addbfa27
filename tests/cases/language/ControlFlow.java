import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Loops, labels, switch and try. */
public class ControlFlow {
  static String trace = "";

  static int guarded(int divisor) {
    try {
      return 12 / divisor;
    } catch (IllegalStateException | ArithmeticException e) {
      trace += e.getMessage();
      return -1;
    } finally {
      trace += ";";
    }
  }

  static class Refused extends Exception {
    Refused(String why) {
      super(why);
    }
  }

  static class Lease implements AutoCloseable {
    public void close() {
      trace += "closed";
    }
  }

  static String size(String code) {
    String text = "";
    switch (code) {
      case "s":
        text += "small";
      case "m":
        text += "medium";
        break;
      default:
        text += "other";
      case "l":
        text += "large";
    }
    return text;
  }

  public static void main(String[] args) throws Exception {
    String cells = "";
    rows:
    for (int row = 0; row < 5; row++) {
      for (int column = 0; ; column++) {
        if (column > row) continue rows;
        if (row == 3) break rows;
        cells += row + "" + column + " ";
      }
    }
    int rounds = 0;
    do {
      rounds += 2;
    } while (rounds < 0);
    while (true) {
      if (++rounds > 6) break;
    }
    String caught = "";
    try (Lease lease = new Lease()) {
      throw new Refused("no");
    } catch (RuntimeException e) {
      caught = "wrong";
    } catch (Exception e) {
      caught = e.getMessage() + trace;
    }
    show(cells, rounds, guarded(4), guarded(0), trace, caught, size("s"), size("m"), size("x"));
  }

  // Each value becomes an operator's name, where the recording shows it.
  static void show(Object... values) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    DataStream<Long> stream = env.fromSequence(1, 2);
    for (Object value : values) stream = stream.map(n -> n).name("<" + value + ">");
    env.execute();
  }
}
