package shop;

/** The one class of rates.jar. */
public class Rates {
    public long apply(long price) {
        return price * 2;
    }
}
