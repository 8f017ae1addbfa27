/** Runs the main method of each class that the arguments name, in that order. */
public class RunEach {
    public static void main(String[] names) throws Exception {
        for (String name : names) {
            Class.forName(name).getMethod("main", String[].class).invoke(null, (Object) new String[0]);
        }
        System.exit(0);
    }
}
