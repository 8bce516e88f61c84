// Vectors, matrices and bodies with one to a lane. Highway includes this once for each instruction set.
#if defined(MYRIAD_COLLISION_LANES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef MYRIAD_COLLISION_LANES_INL
#undef MYRIAD_COLLISION_LANES_INL
#else
#define MYRIAD_COLLISION_LANES_INL
#endif

#include <hwy/highway.h>

#include <bit>
#include <cstddef>

#include "engine/collision/hash/population.hpp"

HWY_BEFORE_NAMESPACE();
namespace myriad::collision::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using FloatTag = hn::CappedTag<float, block_size>;
inline constexpr FloatTag floats;
inline constexpr hn::RebindToSigned<FloatTag> ints;
inline constexpr hn::RebindToUnsigned<FloatTag> words;
inline constexpr std::size_t lanes = hn::MaxLanes(floats);

using Floats = hn::Vec<FloatTag>;
using Words = hn::Vec<hn::RebindToUnsigned<FloatTag>>;
using Vectors = std::array<Floats, 3>;
/// Columns: the turned x, y and z axes.
using Matrices = std::array<Vectors, 3>;

struct Quaternions {
  Floats w, x, y, z;
};

HWY_INLINE Floats dot(const Vectors& a, const Vectors& b) { return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]; }
HWY_INLINE Vectors absolute(const Vectors& v) { return {hn::Abs(v[0]), hn::Abs(v[1]), hn::Abs(v[2])}; }
HWY_INLINE Vectors minus(const Vectors& a, const Vectors& b) { return {a[0] - b[0], a[1] - b[1], a[2] - b[2]}; }
HWY_INLINE Vectors row(const Matrices& m, std::size_t index) { return {m[0][index], m[1][index], m[2][index]}; }
HWY_INLINE Floats norm(const Quaternions& q) { return q.w * q.w + q.x * q.x + q.y * q.y + q.z * q.z; }

/// The quaternions need not be normalised.
HWY_INLINE Matrices rotation(const Quaternions& q) {
  const Floats one = hn::Set(floats, 1);
  const Floats scale = hn::Set(floats, 2) / norm(q);
  const Floats x = q.x * scale;
  const Floats y = q.y * scale;
  const Floats z = q.z * scale;
  return {{{one - (q.y * y + q.z * z), q.x * y + q.w * z, q.x * z - q.w * y},
           {q.x * y - q.w * z, one - (q.x * x + q.z * z), q.y * z + q.w * x},
           {q.x * z + q.w * y, q.y * z - q.w * x, one - (q.x * x + q.y * y)}}};
}

/// Four floats from `first` on, of every fourth body, side by side.
template <class Tag, class BodyOf>
HWY_INLINE hn::Vec<Tag> load_quads(Tag tag, const BodyOf& body_of, std::size_t lane, std::size_t first) {
  if constexpr (hn::MaxLanes(Tag{}) <= 4) {
    return hn::LoadU(tag, reinterpret_cast<const float*>(&body_of(lane)) + first);
  } else {
    const hn::Half<Tag> half;
    return Combine(tag, load_quads(half, body_of, lane + hn::MaxLanes(half), first),
                   load_quads(half, body_of, lane, first));
  }
}

/// Four neighbouring floats of each lane's body, a vector each. Transposing is several times quicker than gathering.
template <class Tag, class BodyOf>
HWY_INLINE std::array<Floats, 4> load_fields(Tag tag, const BodyOf& body_of, std::size_t first) {
  if constexpr (hn::MaxLanes(Tag{}) == 1) {
    return {load_quads(tag, body_of, 0, first), load_quads(tag, body_of, 0, first + 1),
            load_quads(tag, body_of, 0, first + 2), load_quads(tag, body_of, 0, first + 3)};
  } else {
    const auto quads_0 = load_quads(tag, body_of, 0, first);
    const auto quads_1 = load_quads(tag, body_of, 1, first);
    const auto quads_2 = load_quads(tag, body_of, 2, first);
    const auto quads_3 = load_quads(tag, body_of, 3, first);
    const auto even_lower = InterleaveLower(tag, quads_0, quads_2);
    const auto even_upper = InterleaveUpper(tag, quads_0, quads_2);
    const auto odd_lower = InterleaveLower(tag, quads_1, quads_3);
    const auto odd_upper = InterleaveUpper(tag, quads_1, quads_3);
    return {InterleaveLower(tag, even_lower, odd_lower), InterleaveUpper(tag, even_lower, odd_lower),
            InterleaveLower(tag, even_upper, odd_upper), InterleaveUpper(tag, even_upper, odd_upper)};
  }
}

/// A body in each lane. The compiler drops the loads of fields that are not used.
class BodyLanes {
 public:
  template <class BodyOf>
  HWY_INLINE explicit BodyLanes(const BodyOf& body_of)
      : fields_{load_fields(floats, body_of, 0), load_fields(floats, body_of, 4), load_fields(floats, body_of, 8),
                load_fields(floats, body_of, 12)} {}

  HWY_INLINE Vectors position() const { return vectors(offsetof(Body, position)); }
  HWY_INLINE Vectors half_extents() const { return vectors(offsetof(Body, half_extents)); }
  HWY_INLINE Vectors motion() const { return vectors(offsetof(Body, motion)); }
  HWY_INLINE Words layers() const {
    static_assert(offsetof(Body, layers) % sizeof(float) == 0);
    return hn::BitCast(words, field(offsetof(Body, layers))) & hn::Set(words, all_layers);
  }
  HWY_INLINE Quaternions orientation() const {
    constexpr std::size_t first = offsetof(Body, orientation);
    return {field(first + offsetof(glm::quat, w)), field(first + offsetof(glm::quat, x)),
            field(first + offsetof(glm::quat, y)), field(first + offsetof(glm::quat, z))};
  }

 private:
  HWY_INLINE Floats field(std::size_t byte) const {
    return fields_[byte / sizeof(float) / 4][byte / sizeof(float) % 4];
  }
  HWY_INLINE Vectors vectors(std::size_t byte) const {
    return {field(byte), field(byte + sizeof(float)), field(byte + 2 * sizeof(float))};
  }

  std::array<std::array<Floats, 4>, 4> fields_;
};

HWY_INLINE std::uint32_t or_of_lanes(Words bits) {
  alignas(64) std::array<std::uint32_t, lanes> each{};
  hn::Store(bits, words, each.data());
  std::uint32_t all = 0;
  for (const std::uint32_t lane : each) all |= lane;
  return all;
}

/// A bit for each lane.
template <class Tag>
HWY_INLINE std::uint64_t bits_of(Tag tag, hn::Mask<Tag> mask) {
  std::array<std::uint8_t, 8> bytes;  // NOLINT(*-member-init)
  const std::size_t written = hn::StoreMaskBits(tag, mask, bytes.data());
  return bytes[0] | (written > 1 ? bytes[1] << 8U : 0);
}

}  // namespace myriad::collision::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
