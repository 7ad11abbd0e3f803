package hardpoint.robot;

import hardpoint.api.Canvas;
import hardpoint.api.Position;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;

/** Draws on Robocode's battlefield view. */
record GraphicsCanvas(Graphics2D graphics) implements Canvas {
    @Override
    public void line(Position from, Position to, int colour) {
        graphics.setColor(new Color(colour));
        graphics.draw(new Line2D.Double(from.x(), from.y(), to.x(), to.y()));
    }

    @Override
    public void circle(Position centre, double radius, int colour) {
        graphics.setColor(new Color(colour));
        graphics.draw(new Ellipse2D.Double(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius));
    }

    @Override
    public void text(Position at, String text, int colour) {
        graphics.setColor(new Color(colour));
        graphics.drawString(text, (float) at.x(), (float) at.y());
    }
}
