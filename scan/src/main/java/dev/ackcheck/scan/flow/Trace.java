package dev.ackcheck.scan.flow;

import dev.ackcheck.scan.syntax.Node;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/** The steps that follow from one function, or from loading one module, in the order in which they are written. */
public final class Trace {
    final List<Step> steps = new ArrayList<>();
    final List<Region> regions = new ArrayList<>();
    final Node root;
    Region open;
    int fuel;
    boolean cut;

    Trace(Node root, int fuel) {
        this.root = root;
        this.fuel = fuel;
        open = new Region(Region.Form.ROOT, this, root, null, 0);
    }

    public List<Step> steps() {
        return Collections.unmodifiableList(steps);
    }

    public List<Step> between(int from, int to) {
        return steps().subList(Math.min(from, to), to);
    }

    public List<Region> regions() {
        return Collections.unmodifiableList(regions);
    }

    Region enter(Region.Form form, Node node) {
        open = new Region(form, this, node, open, steps.size());
        regions.add(open);
        return open;
    }

    void leave(Region region) {
        region.to = steps.size();
        open = Objects.requireNonNull(region.parent);
    }

    /** A region over steps that are already there. It encloses none of them. */
    Region since(Region.Form form, int from, Node node) {
        Region region = new Region(form, this, node, open, from);
        region.to = steps.size();
        return region;
    }

    /** Whether it grew too long for every call to be followed. */
    public boolean isCut() {
        return cut;
    }

    /** The function or module that it begins with. */
    public Node root() {
        return root;
    }
}
