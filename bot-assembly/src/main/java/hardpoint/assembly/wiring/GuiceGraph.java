package hardpoint.assembly.wiring;

import com.google.inject.Binding;
import com.google.inject.ConfigurationException;
import com.google.inject.CreationException;
import com.google.inject.Guice;
import com.google.inject.Injector;
import com.google.inject.Key;
import com.google.inject.Scopes;
import com.google.inject.Stage;
import com.google.inject.spi.ConstructorBinding;
import com.google.inject.spi.Dependency;
import com.google.inject.spi.LinkedKeyBinding;
import com.google.inject.spi.Message;
import com.google.inject.util.Providers;
import hardpoint.api.Arena;
import hardpoint.api.EventLog;
import hardpoint.assembly.UserError;
import hardpoint.assembly.catalog.ExtensionInfo;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;

/** Has Guice resolve what an extension needs, and walks the result into plain constructor calls. */
final class GuiceGraph {
    static {
        // Guice only checks graphs here, and its class generation makes newer JDKs print warnings.
        System.setProperty("guice_bytecode_gen_option", "DISABLED");
    }

    private final ExtensionInfo extension;
    private final Map<Key<?>, ArgumentSource> supplied = new HashMap<>();
    private final Set<Key<?>> beingResolved = new LinkedHashSet<>();
    private final Injector injector;

    private GuiceGraph(ExtensionInfo extension) {
        this.extension = extension;
        supplied.put(Key.get(Arena.class), ArgumentSource.Supplied.ARENA);
        supplied.put(Key.get(EventLog.class), ArgumentSource.Supplied.EVENT_LOG);
        supplied.put(Key.get(RandomGenerator.class), ArgumentSource.Supplied.RANDOM);
        extension.settingsType().ifPresent(type -> supplied.put(Key.get(type), ArgumentSource.Supplied.SETTINGS));
        // The tool stage checks the graph and makes nothing, so the placeholders are never used.
        injector = Guice.createInjector(Stage.TOOL, binder -> {
            supplied.keySet().forEach(key -> binder.bind(key).toProvider(Providers.of(null)));
            binder.bind(extension.type());
        });
    }

    static ArgumentSource.Construct resolve(ExtensionInfo extension) {
        try {
            GuiceGraph graph = new GuiceGraph(extension);
            extension.settingsType().ifPresent(graph::requirePublic);
            extension.settings().forEach(spec -> graph.requirePublic(spec.type()));
            return graph.construct(graph.injector.getBinding(extension.type()), false);
        } catch (CreationException problem) {
            throw refuse(extension, describe(problem.getErrorMessages()));
        } catch (ConfigurationException problem) {
            throw refuse(extension, describe(problem.getErrorMessages()));
        } catch (LinkageError missing) {
            throw refuse(extension, "it lacks a class: " + missing.getMessage());
        }
    }

    private ArgumentSource argument(Key<?> key, boolean inSingleton) {
        ArgumentSource given = supplied.get(key);
        if (given == ArgumentSource.Supplied.SETTINGS && inSingleton) {
            throw refuse(extension, "a @Singleton serves every part, so it cannot take one part's settings");
        }
        if (given != null) {
            return given;
        }
        Binding<?> binding = injector.getBinding(key);
        return binding instanceof LinkedKeyBinding<?> linked
                ? argument(linked.getLinkedKey(), inSingleton)
                : construct(binding, inSingleton || Scopes.isSingleton(binding));
    }

    private ArgumentSource.Construct construct(Binding<?> binding, boolean inSingleton) {
        String name = binding.getKey().getTypeLiteral().toString();
        if (!(binding instanceof ConstructorBinding<?> bound)
                || !bound.getInjectableMembers().isEmpty()) {
            throw refuse(extension, name + " cannot be made in a robot, where only constructors are injected");
        }
        if (!beingResolved.add(binding.getKey())) {
            throw refuse(extension, name + " needs itself to be constructed");
        }
        Constructor<?> constructor = (Constructor<?>) bound.getConstructor().getMember();
        requirePublic(constructor.getDeclaringClass());
        if (!Modifier.isPublic(constructor.getModifiers())) {
            throw refuse(extension, "the constructor of " + name + " must be public");
        }
        List<ArgumentSource> arguments = new ArrayList<>();
        for (Dependency<?> dependency : bound.getConstructor().getDependencies()) {
            arguments.add(argument(dependency.getKey(), inSingleton));
        }
        beingResolved.remove(binding.getKey());
        return new ArgumentSource.Construct(constructor, arguments, Scopes.isSingleton(binding));
    }

    private void requirePublic(Class<?> type) {
        if (!Modifier.isPublic(type.getModifiers())) {
            throw refuse(extension, type.getName() + " must be public");
        }
    }

    private static String describe(Collection<Message> messages) {
        return messages.stream().map(Message::getMessage).distinct().collect(Collectors.joining(" "));
    }

    private static UserError refuse(ExtensionInfo extension, String cause) {
        return new UserError("cannot wire \"" + extension.id() + "\" ("
                + extension.type().getName() + " in plugin " + extension.plugin() + "): " + cause);
    }
}
