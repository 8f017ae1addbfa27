package com.acme;

public class Width {
    public static int of(String text) {
        int count = 0;
        for (char letter : text.toCharArray()) {
            if (letter != ' ') count++;
        }
        return count;
    }
}
