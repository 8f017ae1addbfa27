// Nothing in the text uses an environment, a stream or ClosureCleaner. Add the code that builds
// the job.
public class Order {
  long cents;
}
