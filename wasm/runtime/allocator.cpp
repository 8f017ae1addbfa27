// malloc for the module. Nearly all that the core and tree-sitter allocate is small and brief, so
// small blocks come from pages of one size each. The rest goes to Emscripten's allocator, which
// also gets back each page that empties.

#include <emscripten/heap.h>

#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <new>
#include <utility>

extern "C" void* emscripten_builtin_realloc(void* memory, size_t size);

namespace {

constexpr size_t kGrain = 16;
constexpr size_t kLargestBlock = 512;
constexpr size_t kPageSpan = 16 << 10;
// Emscripten's allocator needs this gap to put the next page in the very next location.
constexpr size_t kPageBytes = kPageSpan - 32;

struct Block {
  Block* next;
};

struct alignas(kGrain) Page {
  Block* free;
  // Among the pages of its size that have a free block.
  Page* next;
  Page* previous;
  uint16_t used;
  uint16_t grains;
};

Page* openPages[kLargestBlock / kGrain + 1];
// For each location of the address space.
bool isPage[UINT32_MAX / kPageSpan + 1];

// Null for a block of Emscripten's.
Page* pageOf(void* memory) {
  const auto address = reinterpret_cast<uintptr_t>(memory);
  const size_t offset = address % kPageSpan;
  return isPage[address / kPageSpan] && offset < kPageBytes
             ? reinterpret_cast<Page*>(address - offset)
             : nullptr;
}

void open(Page& page) {
  page.previous = nullptr;
  page.next = std::exchange(openPages[page.grains], &page);
  if (page.next != nullptr) page.next->previous = &page;
}

void close(Page& page) {
  (page.previous != nullptr ? page.previous->next : openPages[page.grains]) = page.next;
  if (page.next != nullptr) page.next->previous = page.previous;
}

[[gnu::noinline]] Page* addPage(size_t grains) {
  auto* start = static_cast<char*>(emscripten_builtin_memalign(kPageSpan, kPageBytes));
  if (start == nullptr) return nullptr;
  isPage[reinterpret_cast<uintptr_t>(start) / kPageSpan] = true;
  auto* page = new (start) Page{.grains = static_cast<uint16_t>(grains)};
  const size_t size = grains * kGrain;
  for (size_t index = (kPageBytes - sizeof(Page)) / size; index-- > 0;)
    page->free = new (start + sizeof(Page) + index * size) Block{page->free};
  open(*page);
  return page;
}

[[gnu::noinline]] void removePage(Page& page) {
  close(page);
  isPage[reinterpret_cast<uintptr_t>(&page) / kPageSpan] = false;
  emscripten_builtin_free(&page);
}

[[gnu::always_inline]] inline void* allocate(size_t size) {
  if (size - 1 >= kLargestBlock) return emscripten_builtin_malloc(size);
  const size_t grains = (size + kGrain - 1) / kGrain;
  Page* page = openPages[grains] != nullptr ? openPages[grains] : addPage(grains);
  if (page == nullptr) return nullptr;
  Block* block = std::exchange(page->free, page->free->next);
  ++page->used;
  if (page->free == nullptr) close(*page);
  return block;
}

[[gnu::always_inline]] inline void release(void* memory) {
  Page* page = pageOf(memory);
  if (page == nullptr) return emscripten_builtin_free(memory);
  if (page->free == nullptr) open(*page);
  page->free = new (memory) Block{page->free};
  // The last open page stays, or one block that comes and goes would cost a page each time.
  if (--page->used == 0 && (page->next != nullptr || page->previous != nullptr)) removePage(*page);
}

}  // namespace

extern "C" {

void* malloc(size_t size) { return allocate(size); }
void free(void* memory) { release(memory); }

void* calloc(size_t count, size_t size) {
  size_t bytes = 0;
  void* memory = __builtin_mul_overflow(count, size, &bytes) ? nullptr : malloc(bytes);
  return memory != nullptr ? std::memset(memory, 0, bytes) : nullptr;
}

void* realloc(void* memory, size_t size) {
  if (memory == nullptr) return malloc(size);
  const Page* page = pageOf(memory);
  if (page == nullptr) return emscripten_builtin_realloc(memory, size);
  const size_t had = page->grains * kGrain;
  if (size <= had) return memory;
  void* larger = malloc(size);
  if (larger == nullptr) return nullptr;
  std::memcpy(larger, memory, had);
  free(memory);
  return larger;
}
}

void* operator new(size_t size) {
  void* memory = allocate(size);
  if (memory == nullptr) throw std::bad_alloc();
  return memory;
}

void operator delete(void* memory) noexcept { release(memory); }
void operator delete(void* memory, size_t /*size*/) noexcept { release(memory); }
