package hardpoint.tankroyale;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ProtocolFamily;
import java.net.StandardProtocolFamily;
import java.nio.channels.Channel;
import java.nio.channels.DatagramChannel;
import java.nio.channels.Pipe;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.channels.spi.AbstractSelector;
import java.nio.channels.spi.SelectorProvider;
import org.jspecify.annotations.Nullable;

/**
 * Runs inside the server's JVM. Given a port, the server listens on every interface, but it can also take over a socket
 * from the process that started it. Java cannot pass one on, so this makes it, on the loopback address.
 */
public final class LoopbackProvider extends SelectorProvider {
    static final String PORT_PROPERTY = "hardpoint.port";

    private final SelectorProvider usual;
    private @Nullable ServerSocketChannel socket;

    public LoopbackProvider() throws ReflectiveOperationException {
        usual = (SelectorProvider) Class.forName("sun.nio.ch.DefaultSelectorProvider")
                .getMethod("get")
                .invoke(null);
    }

    @Override
    public synchronized Channel inheritedChannel() throws IOException {
        if (socket == null) {
            socket = usual.openServerSocketChannel(StandardProtocolFamily.INET)
                    .bind(new InetSocketAddress(
                            InetAddress.getLoopbackAddress(), Integer.getInteger(PORT_PROPERTY, 0)));
        }
        return socket;
    }

    @Override
    public DatagramChannel openDatagramChannel() throws IOException {
        return usual.openDatagramChannel();
    }

    @Override
    public DatagramChannel openDatagramChannel(ProtocolFamily family) throws IOException {
        return usual.openDatagramChannel(family);
    }

    @Override
    public Pipe openPipe() throws IOException {
        return usual.openPipe();
    }

    @Override
    public AbstractSelector openSelector() throws IOException {
        return usual.openSelector();
    }

    @Override
    public ServerSocketChannel openServerSocketChannel() throws IOException {
        return usual.openServerSocketChannel();
    }

    @Override
    public SocketChannel openSocketChannel() throws IOException {
        return usual.openSocketChannel();
    }
}
