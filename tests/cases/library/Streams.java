import java.util.*;
import java.util.function.*;
import java.util.stream.*;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** java.util.stream, Optional and composed functions. */
public class Streams {
  static DataStream<Long> numbers;

  /** Flink's graph shows the values, as the name of a sink. */
  static void show(Object... values) {
    numbers.print().name(java.util.Arrays.toString(values)).disableChaining();
  }

  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    numbers = env.fromSequence(1, 2);

    List<String> words = Arrays.asList("pear", "fig", "apple", "fig", "plum");
    show(words.stream()
             .filter(word -> word.length() > 3)
             .map(String::toUpperCase)
             .collect(Collectors.toList()));
    show(words.stream()
             .distinct()
             .sorted(Comparator.comparing(String::length).thenComparing(Comparator.reverseOrder()))
             .collect(Collectors.joining("|", "<", ">")));
    show(words.stream().collect(
             Collectors.groupingBy(String::length, TreeMap::new, Collectors.counting())),
        words.stream().collect(Collectors.toSet()));
    show(words.stream().collect(
        Collectors.toMap(Function.identity(), String::length, Integer::sum)));
    show(words.stream().mapToInt(String::length).sum(), words.stream().skip(1).limit(2).count(),
        words.stream().anyMatch("fig" ::equals), words.stream().allMatch(String::isEmpty));
    show(words.stream().max(Comparator.comparingInt(String::length)).get(),
        words.stream().reduce("", String::concat),
        Stream.of("a b", "c")
            .flatMap(line -> Arrays.stream(line.split(" ")))
            .toArray(String[] ::new)
            .length);
    IntStream.range(0, 2)
        .mapToObj(i -> "shard-" + i)
        .peek(name -> show("before", name))
        .forEach(name -> show("after", name));
    IntStream.rangeClosed(1, 3)
        .mapToObj(i -> numbers.map(n -> n + i).name("add " + i))
        .map(stream -> (DataStream<Long>) stream)
        .reduce(DataStream::union)
        .get()
        .print();
    show(Optional.of("a").map(text -> text + "b").filter(text -> text.length() == 2).orElse("none"),
        Optional.empty().orElseGet(() -> "made"), Optional.ofNullable(null).isPresent());
    words.stream().findFirst().ifPresent(word -> show(word));
    Function<Integer, Integer> twice = n -> n * 2;
    Predicate<String> isShort = word -> word.length() < 4;
    show(twice.andThen(n -> n + 1).apply(3), twice.compose((Integer n) -> n + 1).apply(3),
        isShort.negate().or("fig" ::equals).test("fig"));
    try {
      Optional.empty().orElseThrow(
          () -> new IllegalStateException("missing", new RuntimeException("why")));
    } catch (IllegalStateException error) {
      show(error.getMessage(), error.getCause());
    }

    env.execute();
  }
}
