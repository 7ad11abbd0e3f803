package hardpoint.worker.warm;

/** Says why a robot's classes must be loaded afresh for each battle. */
final class NotResettable extends RuntimeException {
    private static final long serialVersionUID = 1;

    NotResettable(String cause) {
        super(cause);
    }
}
