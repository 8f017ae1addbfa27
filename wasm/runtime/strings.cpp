// Emscripten's libc++ is built for size, and its string calls a function even to read its own
// length. This copy is built for speed, and the linker takes it instead.
#include <string>

template class std::basic_string<char>;
