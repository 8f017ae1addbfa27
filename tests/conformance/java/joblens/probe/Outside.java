package joblens.probe;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What one run of a program finds around it, and its source does not show. */
final class Outside {
    /** A folder that exists only for programs with a second run. It always holds "orders". */
    static final String INBOX = "inbox";

    final Map<String, String> variables = new HashMap<>();
    final Map<String, String> properties = new HashMap<>();
    final List<String> arguments = new ArrayList<>();
    final List<String> inbox = new ArrayList<>(Collections.singleton("orders"));

    static Outside with(Program.Setting setting) {
        Outside outside = new Outside();
        switch (setting.kind) {
            case "env":
                outside.variables.put(setting.name, setting.value);
                break;
            case "property":
                outside.properties.put(setting.name, setting.value);
                break;
            case "arg":
                Collections.addAll(outside.arguments, "--" + setting.name, setting.value);
                break;
            case "file":
                outside.inbox.add(setting.name);
                break;
            default:
                throw new IllegalArgumentException("no such kind of setting: " + setting.kind);
        }
        return outside;
    }
}
