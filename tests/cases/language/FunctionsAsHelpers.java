import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Lambdas and method references that build the job. */
public class FunctionsAsHelpers {
  interface Stage {
    DataStream<Long> attach(DataStream<Long> input, int width);
  }

  static class Counter {
    int count;
    Counter() {}
    Counter(int start) { count = start; }
    int next() { return ++count; }
  }

  static class Countdown implements Iterable<Integer> {
    public Iterator<Integer> iterator() {
      return new Iterator<Integer>() {
        int left = 2;
        public boolean hasNext() { return left > 0; }
        public Integer next() { return left--; }
      };
    }
  }

  static DataStream<Long> widen(DataStream<Long> input, int width) {
    return input.map(n -> n).setParallelism(width).name("wide" + width);
  }

  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    Supplier<Counter> fresh = Counter::new;
    Function<Integer, Counter> from = Counter::new;
    Function<Counter, Integer> advance = Counter::next;
    Supplier<Integer> ticket = from.apply(10)::next;
    Function<Integer, Function<Integer, Integer>> add = a -> b -> a + b;
    IntFunction<String[]> array = String[]::new;
    List<Stage> stages = new ArrayList<>();
    stages.add(FunctionsAsHelpers::widen);
    stages.add((input, width) -> input.filter(n -> n > width).name("t" + ticket.get() + ticket.get()));
    DataStream<Long> stream = env.fromSequence(1, 9);
    for (int width : new Countdown()) {
      for (Stage stage : stages) stream = stage.attach(stream, width);
    }
    stream.print().name(advance.andThen(add.apply(3)).apply(fresh.get()) + " " + array.apply(2).length);
    env.execute();
  }
}
