#include "tools/soundsmith/vorbis.hpp"

#include <vorbis/vorbisenc.h>

#include <array>

#include "engine/core/error.hpp"

namespace myriad::soundsmith {
namespace {

class Encoder {
 public:
  Encoder(int channels, float quality) {
    vorbis_info_init(&info_);
    if (vorbis_encode_init_vbr(&info_, channels, sample_rate, quality) != 0) {
      throw Error("Vorbis cannot encode {} channels at quality {}", channels, quality);
    }
    vorbis_analysis_init(&state_, &info_);
    vorbis_block_init(&state_, &block_);
    ogg_stream_init(&stream_, 1);

    vorbis_comment no_comments{};
    std::array<ogg_packet, 3> headers{};
    vorbis_analysis_headerout(&state_, &no_comments, &headers[0], &headers[1], &headers[2]);
    for (ogg_packet& header : headers) ogg_stream_packetin(&stream_, &header);
    take_pages(ogg_stream_flush);
  }
  Encoder(const Encoder&) = delete;
  Encoder& operator=(const Encoder&) = delete;
  ~Encoder() {
    ogg_stream_clear(&stream_);
    vorbis_block_clear(&block_);
    vorbis_dsp_clear(&state_);
    vorbis_info_clear(&info_);
  }

  /// A count of 0 ends the stream.
  void write(const Channels& sound, std::size_t first, std::size_t count) {
    float* const* const inputs = vorbis_analysis_buffer(&state_, static_cast<int>(count));
    for (std::size_t channel = 0; channel < sound.size(); ++channel) {
      std::copy_n(sound[channel].samples.data() + first, count, inputs[channel]);
    }
    vorbis_analysis_wrote(&state_, static_cast<int>(count));
    while (vorbis_analysis_blockout(&state_, &block_) == 1) {
      ogg_packet packet{};
      vorbis_analysis(&block_, &packet);
      ogg_stream_packetin(&stream_, &packet);
    }
    take_pages(ogg_stream_pageout);
  }

  const std::string& bytes() const { return bytes_; }

 private:
  void take_pages(int (*next_page)(ogg_stream_state*, ogg_page*)) {
    for (ogg_page page{}; next_page(&stream_, &page) != 0;) {
      bytes_.append(page.header, page.header + page.header_len);
      bytes_.append(page.body, page.body + page.body_len);
    }
  }

  vorbis_info info_{};
  vorbis_dsp_state state_{};
  vorbis_block block_{};
  ogg_stream_state stream_{};
  std::string bytes_;
};

}  // namespace

std::string encode_vorbis(const Channels& sound, float quality) {
  constexpr std::size_t block = 4096;
  Encoder encoder(static_cast<int>(sound.size()), quality);
  const std::size_t length = sound.front().size();
  for (std::size_t first = 0; first < length; first += block) {
    encoder.write(sound, first, std::min(block, length - first));
  }
  encoder.write(sound, length, 0);
  return encoder.bytes();
}

}  // namespace myriad::soundsmith
