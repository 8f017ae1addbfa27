#pragma once

#include <cstddef>
#include <iterator>
#include <utility>
#include <vector>

namespace joblens {

// A list whose items stay where they are as it grows. std::deque does that too, but adds some
// kilobytes of code for each type, and divides to find an item.
template <typename T>
class StableVector {
 public:
  template <typename Item>
  class Iterator {
   public:
    using iterator_category = std::bidirectional_iterator_tag;
    using value_type = T;
    using difference_type = std::ptrdiff_t;
    using pointer = Item*;
    using reference = Item&;

    Iterator() = default;
    explicit Iterator(void* const* place) : place_(place) {}

    Item& operator*() const { return *static_cast<Item*>(*place_); }
    Item* operator->() const { return &**this; }
    Iterator& operator++() { return *this = Iterator(place_ + 1); }
    Iterator& operator--() { return *this = Iterator(place_ - 1); }
    Iterator operator++(int) { return Iterator(place_++); }
    Iterator operator--(int) { return Iterator(place_--); }
    bool operator==(const Iterator&) const = default;

   private:
    void* const* place_ = nullptr;
  };

  StableVector() = default;
  StableVector(StableVector&&) noexcept = default;
  StableVector& operator=(StableVector&&) = delete;
  ~StableVector() {
    for (T& item : *this) delete &item;
  }

  size_t size() const { return items_.size(); }
  bool empty() const { return items_.empty(); }
  T& operator[](size_t index) { return *static_cast<T*>(items_[index]); }
  const T& operator[](size_t index) const { return *static_cast<const T*>(items_[index]); }
  T& back() { return (*this)[size() - 1]; }

  Iterator<T> begin() { return Iterator<T>(items_.data()); }
  Iterator<T> end() { return Iterator<T>(items_.data() + size()); }
  Iterator<const T> begin() const { return Iterator<const T>(items_.data()); }
  Iterator<const T> end() const { return Iterator<const T>(items_.data() + size()); }
  auto rbegin() { return std::reverse_iterator(end()); }

  T& add() { return keep(new T()); }
  T& add(T&& item) { return keep(new T(std::move(item))); }

  void removeLast() {
    delete &back();
    items_.pop_back();
  }

 private:
  T& keep(T* item) {
    items_.push_back(item);
    return *item;
  }

  // Untyped, so that all lists share the code for growing.
  std::vector<void*> items_;
};

}  // namespace joblens
