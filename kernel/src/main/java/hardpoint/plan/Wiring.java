package hardpoint.plan;

/** Makes parts. The assembly generates an implementation with one plain constructor call for each extension. */
public interface Wiring {
    Object create(String id, ConstructorArguments constructorArguments);
}
