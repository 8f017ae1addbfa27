// The entry that was asked for is not among the classes that build a job. The message lists them.
// options: --main Billing
public class Shipping {
  public static void main(String[] args) throws Exception {
    StreamExecutionEnvironment.getExecutionEnvironment().fromSequence(1, 9).print();
  }
}
