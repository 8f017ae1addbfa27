import java.util.*;
import java.util.regex.*;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Patterns, their groups, and replacements that refer to them. */
public class RegularExpressions {
  static DataStream<Long> numbers;

  /** Flink's graph shows the values, as the name of a sink. */
  static void show(Object... values) {
    numbers.print().name(Arrays.toString(values)).disableChaining();
  }

  static void showMatches(String expression, String text) {
    Matcher matcher = Pattern.compile(expression).matcher(text);
    List<String> found = new ArrayList<>();
    while (matcher.find()) {
      for (int group = 0; group <= matcher.groupCount(); group++)
        found.add(matcher.start(group) + ":" + matcher.group(group));
    }
    show(expression, found, text.matches(expression), matcher.reset().lookingAt());
  }

  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment env = StreamExecutionEnvironment.getExecutionEnvironment();
    numbers = env.fromSequence(1, 2);

    showMatches("(\\w+):(\\d+)", "parse:2, sink:16");
    showMatches("(a|ab)(c|bcd)(d*)", "abcd");
    showMatches("(a)|(b)", "ab");
    showMatches("(?:(\\d+)\\.?)+", "10.0.12");
    showMatches("<(.+?)>|<(.*)", "<a><b><");
    showMatches("(\\d{2,3})-?(\\d{2})?", "1234-56 78");
    showMatches("a*+a|(?>b+)c|x{2,}?", "aaa bbc xxxxx");
    showMatches("(?<=[a-z])(?=[A-Z])|(?<!^)_(?!id)", "_orderItem_no_id");
    showMatches("(?i)(EU|us)-(?-i:west)", "eu-west US-WEST Us-west");
    showMatches("(['\"])(.*?)\\1", "'a\"b' \"c\"");
    showMatches("\\b\\p{Upper}\\p{Lower}*\\B.", "Orders and Items");
    showMatches("(?m)^[^\\s#-]\\S*$", "a\n#b\r\nc-d\n");
    showMatches("\\Q1.5\\E|[]\\[]|\\x41|x$", "1.5 105 [A] x\n");
    showMatches("[\\u4e00-\\u9fa5]+|x*", "订单x");

    Matcher address = Pattern.compile("(?<host>[\\w.]+)(?::(?<port>\\d+))?").matcher("kafka.eu");
    show(address.matches(), address.group("host"), address.group("port"), address.end(),
        address.reset("a:9092").find(2), address.group(), address.pattern());
    show("OrderItemCount".replaceAll("([a-z])([A-Z])", "$1_$2").toLowerCase(),
        "a.b.c".replaceFirst("(?<first>\\w)\\.", "${first}\\$"), "ab".replaceAll("(x)?(b)", "$1$20$0"),
        "a$b".replaceAll("\\$", Matcher.quoteReplacement("\\$")), "ab".replaceAll("", "-"));
    Pattern placeholder = Pattern.compile("\\$\\{(\\w+)}");
    StringBuffer filled = new StringBuffer();
    Matcher next = placeholder.matcher("${stage}-orders-${region}!");
    while (next.find()) next.appendReplacement(filled, next.group(1).toUpperCase());
    show(next.appendTail(filled), placeholder.matcher("${a}.${b}").replaceAll(m -> m.group(1) + "$1"));
    show((Object[]) Pattern.compile("(,|;)\\s*").split("a, b;c,,", 3));
    show((Object[]) "a|b\\Ec".split(Pattern.quote("|") + "|" + Pattern.quote("\\E")));
    show(Pattern.matches("(a|b)+", "abba"), Pattern.compile("a.", Pattern.LITERAL).asPredicate().test("ab"),
        Pattern.compile("A.", Pattern.CASE_INSENSITIVE | Pattern.DOTALL).asMatchPredicate().test("a\n"));
    show("ab".repeat(5000).matches("[ab]*"));
    try {
      Pattern.compile("(a)").matcher("b").group(1);
    } catch (IllegalStateException error) {
      show(error.getMessage());
    }
    try {
      address.group(3);
    } catch (IndexOutOfBoundsException error) {
      show(error.getMessage());
    }
    env.execute();
  }
}
