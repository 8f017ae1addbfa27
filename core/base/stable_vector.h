#pragma once

#include <cstddef>
#include <iterator>
#include <utility>
#include <vector>

namespace joblens {

// A list whose items and iterators stay valid as it grows, as it may when a loop over it runs the
// user's code. std::deque keeps only its items, and adds some kilobytes of code for each type.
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
    Iterator(const std::vector<void*>& items, size_t index) : items_(&items), index_(index) {}

    Item& operator*() const { return *static_cast<Item*>((*items_)[index_]); }
    Item* operator->() const { return &**this; }
    Iterator& operator++() { return *this = {*items_, index_ + 1}; }
    Iterator& operator--() { return *this = {*items_, index_ - 1}; }
    Iterator operator++(int) { return {*items_, index_++}; }
    Iterator operator--(int) { return {*items_, index_--}; }
    bool operator==(const Iterator& other) const { return index_ == other.index_; }

   private:
    const std::vector<void*>* items_ = nullptr;
    size_t index_ = 0;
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

  Iterator<T> begin() { return {items_, 0}; }
  Iterator<T> end() { return {items_, size()}; }
  Iterator<const T> begin() const { return {items_, 0}; }
  Iterator<const T> end() const { return {items_, size()}; }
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
