package base;

import java.time.Duration;

public abstract class BaseJob {
    private final Long rate = 3L;
    protected final Duration delay = Duration.ofSeconds(1);

    protected Long getRate() {
        return rate;
    }
}
