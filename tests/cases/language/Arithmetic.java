import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Operators, conversions and literals. */
public class Arithmetic {
  static final int WIDE = Integer.MAX_VALUE;

  public static void main(String[] args) throws Exception {
    int seven = 7;
    long big = 1L << 40;
    byte small = (byte) 200;
    small += 100;
    char letter = 'a';
    letter++;
    int[] cells = new int[3];
    int at = 0;
    cells[at++] = at++ + ++at;
    String none = null;
    none += 1;
    double half = seven / 2;
    show(seven / 2, -seven % 3, seven / 2.0, WIDE + seven, big + seven, (int) big, small, letter,
        letter + 1, (char) (letter + 1), cells[0], none, half, -seven >>> 28, -big >> 3, ~seven,
        0x1F + 0b11 + 017 + 1_000, 1e10, 0.1f + 0.2f, 0.1 + 0.2, 1.0E-4, 0.001, 100.0, (int) 1e30,
        (long) -3.9, 1 + 2 + "x" + 1 + 2, 'a' + 'b' + "c", seven > 3 ? 1 : 2.0, "\u00e9\t\101".length(),
        seven > 3 ^ big < 0, Long.MIN_VALUE / -1, '\u4e2d');
  }

  // Each value becomes an operator's name, where the recording shows it.
  static void show(Object... values) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    DataStream<Long> stream = env.fromSequence(1, 2);
    for (Object value : values) stream = stream.map(n -> n).name("<" + value + ">");
    env.execute();
  }
}
