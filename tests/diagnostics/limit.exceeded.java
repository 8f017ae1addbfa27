// The input is larger, deeper or longer-running than a limit allows. The message names the limit.
String text = "x";
while (true) {
  text += text;
}
