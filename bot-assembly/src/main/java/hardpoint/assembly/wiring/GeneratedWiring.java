package hardpoint.assembly.wiring;

import hardpoint.api.Arena;
import hardpoint.api.EventLog;
import hardpoint.api.Lineup;
import hardpoint.assembly.ReservedNames;
import hardpoint.assembly.catalog.ExtensionInfo;
import hardpoint.plan.ConstructorArguments;
import hardpoint.plan.SettingSpec;
import hardpoint.plan.Wiring;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;

/**
 * Guice's graph as a {@link Wiring} class that the sandbox accepts. It reads like
 * {@code if (id.equals("some-gun")) return new SomeGun(new Settings(constructorArguments.number()));}
 */
public final class GeneratedWiring {
    public static final String CLASS_NAME = ReservedNames.GENERATED + ".Parts";
    static final Type SELF = Type.getObjectType(CLASS_NAME.replace('.', '/'));
    private static final Type ARGUMENTS = Type.getType(ConstructorArguments.class);

    private final ClassWriter writer = Bytecode.publicClass(SELF, Object.class, Wiring.class);
    private final Map<Class<?>, Method> singletons = new HashMap<>();
    private final byte[] bytes;

    public GeneratedWiring(List<ExtensionInfo> extensions) {
        Method create =
                new Method("create", Type.getType(Object.class), new Type[] {Type.getType(String.class), ARGUMENTS});
        Bytecode.method(writer, create, code -> {
            extensions.forEach(extension -> branch(code, extension));
            code.push((String) null);
        });
        bytes = writer.toByteArray();
    }

    public byte[] bytes() {
        return bytes.clone();
    }

    private void branch(GeneratorAdapter code, ExtensionInfo extension) {
        ArgumentSource.Construct call = GuiceGraph.resolve(extension);
        Label next = code.newLabel();
        code.push(extension.id());
        code.loadArg(0);
        code.invokeVirtual(Type.getType(String.class), Method.getMethod("boolean equals(Object)"));
        code.ifZCmp(GeneratorAdapter.EQ, next);
        int settings = extension
                .settingsType()
                .map(type -> readSettings(code, type, extension.settings()))
                .orElse(-1);
        construct(code, call, settings);
        code.returnValue();
        code.mark(next);
    }

    /** Builds the settings record into a local variable, and returns its number. */
    private int readSettings(GeneratorAdapter code, Class<?> record, List<SettingSpec> specs) {
        Type type = Type.getType(record);
        code.newInstance(type);
        code.dup();
        specs.forEach(spec -> read(code, spec));
        Type[] fields = Arrays.stream(record.getRecordComponents())
                .map(field -> Type.getType(field.getType()))
                .toArray(Type[]::new);
        code.invokeConstructor(type, new Method("<init>", Type.VOID_TYPE, fields));
        int local = code.newLocal(type);
        code.storeLocal(local);
        return local;
    }

    private void read(GeneratorAdapter code, SettingSpec spec) {
        switch (spec.kind()) {
            case WHOLE -> readArgument(code, "whole", int.class);
            case NUMBER -> readArgument(code, "number", double.class);
            case FLAG -> readArgument(code, "flag", boolean.class);
            case NUMBERS -> readArgument(code, "numbers", List.class);
            case LINEUP -> readArgument(code, "lineup", Lineup.class);
            case CHOICE -> {
                Type choices = Type.getType(spec.type());
                code.invokeStatic(choices, new Method("values", "()[" + choices.getDescriptor()));
                readArgument(code, "whole", int.class);
                code.arrayLoad(choices);
            }
        }
    }

    private void construct(GeneratorAdapter code, ArgumentSource.Construct call, int settings) {
        Type type = Type.getType(call.constructor().getDeclaringClass());
        code.newInstance(type);
        code.dup();
        for (ArgumentSource argument : call.arguments()) {
            if (argument instanceof ArgumentSource.Construct inner && inner.singleton()) {
                code.loadThis();
                loadArguments(code);
                code.invokeVirtual(SELF, singleton(inner));
            } else if (argument instanceof ArgumentSource.Construct inner) {
                construct(code, inner, settings);
            } else if (argument == ArgumentSource.Supplied.SETTINGS) {
                code.loadLocal(settings);
            } else if (argument == ArgumentSource.Supplied.ARENA) {
                readArgument(code, "arena", Arena.class);
            } else if (argument == ArgumentSource.Supplied.EVENT_LOG) {
                readArgument(code, "eventLog", EventLog.class);
            } else {
                readArgument(code, "random", RandomGenerator.class);
            }
        }
        code.invokeConstructor(type, Method.getMethod(call.constructor()));
    }

    /** A method that makes the object on first use and keeps it in a field. */
    private Method singleton(ArgumentSource.Construct call) {
        Class<?> service = call.constructor().getDeclaringClass();
        Method known = singletons.get(service);
        if (known != null) {
            return known;
        }
        Type type = Type.getType(service);
        String name = "service" + singletons.size();
        Method getter = new Method(name, type, new Type[] {ARGUMENTS});
        singletons.put(service, getter);
        writer.visitField(Opcodes.ACC_PRIVATE, name, type.getDescriptor(), null, null)
                .visitEnd();
        Bytecode.method(writer, getter, code -> {
            Label made = code.newLabel();
            code.loadThis();
            code.getField(SELF, name, type);
            code.ifNonNull(made);
            code.loadThis();
            construct(code, call, -1);
            code.putField(SELF, name, type);
            code.mark(made);
            code.loadThis();
            code.getField(SELF, name, type);
        });
        return getter;
    }

    private static void readArgument(GeneratorAdapter code, String method, Class<?> result) {
        loadArguments(code);
        code.invokeVirtual(ARGUMENTS, new Method(method, Type.getType(result), new Type[0]));
    }

    private static void loadArguments(GeneratorAdapter code) {
        code.loadArg(code.getArgumentTypes().length - 1);
    }
}
