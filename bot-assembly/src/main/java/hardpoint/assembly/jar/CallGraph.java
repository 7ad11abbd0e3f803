package hardpoint.assembly.jar;

import com.android.tools.r8.experimental.graphinfo.ClassGraphNode;
import com.android.tools.r8.experimental.graphinfo.GraphNode;
import com.android.tools.r8.experimental.graphinfo.MethodGraphNode;
import com.android.tools.r8.references.MethodReference;
import com.google.common.collect.HashMultimap;
import com.google.common.collect.Multimap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** R8's reasons for keeping each class and method. */
final class CallGraph {
    private final Multimap<GraphNode, GraphNode> reasons = HashMultimap.create();

    synchronized void add(GraphNode source, GraphNode target) {
        reasons.put(target, source);
    }

    /** The methods on a shortest way from a part to a method, or to its class if the method's name is empty. */
    synchronized List<String> chain(Set<String> parts, String className, String method) {
        Deque<GraphNode> queue = new ArrayDeque<>(sorted(reasons.keySet().stream()
                .filter(node -> isTarget(node, className, method))
                .toList()));
        Set<GraphNode> seen = new HashSet<>(queue);
        Map<GraphNode, GraphNode> next = new HashMap<>();
        while (!queue.isEmpty()) {
            GraphNode node = queue.remove();
            if (node instanceof MethodGraphNode caller
                    && parts.contains(caller.getReference().getHolderClass().getBinaryName())) {
                return methodsFrom(node, next);
            }
            for (GraphNode reason : sorted(reasons.get(node))) {
                if (seen.add(reason)) {
                    next.put(reason, node);
                    queue.add(reason);
                }
            }
        }
        return List.of();
    }

    private static boolean isTarget(GraphNode node, String className, String method) {
        if (node instanceof MethodGraphNode callee) {
            return callee.getReference().getHolderClass().getBinaryName().equals(className)
                    && callee.getReference().getMethodName().equals(method);
        }
        return method.isEmpty()
                && node instanceof ClassGraphNode type
                && type.getReference().getBinaryName().equals(className);
    }

    private static List<String> methodsFrom(GraphNode first, Map<GraphNode, GraphNode> next) {
        List<String> chain = new ArrayList<>();
        for (GraphNode node = first; node != null; node = next.get(node)) {
            if (node instanceof MethodGraphNode step) {
                MethodReference method = step.getReference();
                chain.add(new Call(method.getHolderClass().getBinaryName(), method.getMethodName(), "").toString());
            } else if (node instanceof ClassGraphNode type && !next.containsKey(node)) {
                chain.add(Renames.shown(type.getReference().getBinaryName()));
            }
        }
        return chain;
    }

    /** So that the same build gives the same message. */
    private static List<GraphNode> sorted(Collection<GraphNode> nodes) {
        return nodes.stream().sorted(Comparator.comparing(GraphNode::toString)).toList();
    }
}
