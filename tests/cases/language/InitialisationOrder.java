import java.util.HashMap;
import java.util.Map;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The order of static and instance initialisation. */
public class InitialisationOrder {
  static String trace = "";

  static int mark(String step) {
    trace += step + " ";
    return 1;
  }

  static class Base {
    static { mark("static-base"); }
    int first = mark("field-base");
    Base() { this(mark("argument")); mark("base()"); }
    Base(int unused) { mark("base(int):" + early()); }
    String early() { return ""; }
  }

  static class Derived extends Base {
    static final String CONSTANT = "c" + 1;
    static int counter = mark("static-derived");
    final int fixed = 5;
    int late = 6;
    { mark("block"); }
    @Override String early() { return fixed + "/" + late; }
  }

  enum Tier {
    FREE(1),
    PAID(4) {
      @Override int slots() { return super.slots() * 2; }
    };

    static final Map<Integer, Tier> BY_SLOTS = new HashMap<>();
    static {
      for (Tier tier : values()) BY_SLOTS.put(tier.slots(), tier);
    }

    private final int slots;
    Tier(int slots) { this.slots = slots; }
    int slots() { return slots; }
  }

  static String describe(Tier tier) {
    switch (tier) {
      case PAID: return "paid";
      default: return "free";
    }
  }

  public static void main(String[] args) throws Exception {
    mark(Derived.CONSTANT);
    new Derived();
    show(trace, Tier.PAID.slots(), Tier.BY_SLOTS.get(8), Tier.valueOf("FREE").ordinal(),
        describe(Tier.PAID), Tier.FREE.name(), Tier.PAID.getClass().getName(),
        Tier.PAID.compareTo(Tier.FREE), Tier.FREE.equals(Tier.FREE));
  }

  // Each value becomes an operator's name, where the recording shows it.
  static void show(Object... values) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    DataStream<Long> stream = env.fromSequence(1, 2);
    for (Object value : values) stream = stream.map(n -> n).name("<" + value + ">");
    env.execute();
  }
}
