#pragma once

#include <cstddef>
#include <cstdint>

// Gives the bytes to the core as one file, and aborts if the answer is not a well-formed one.
int fuzzFile(const char* name, const uint8_t* data, size_t size);
int fuzzBinary(const char* name, const uint8_t* data, size_t size);
