#include "engine/audio/device.hpp"

#include <AL/alext.h>

#include <cassert>
#include <cstdlib>
#include <utility>
#include <vector>

#include "engine/core/error.hpp"
#include "engine/core/error_stream.hpp"
#include "engine/core/files.hpp"

namespace myriad::audio {
namespace {

std::vector<ALCint> attributes(int loopback_channel_count, bool hrtf) {
  std::vector<ALCint> list{ALC_FREQUENCY, Device::sample_rate, ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE};
  list.insert(list.end(), {ALC_HRTF_SOFT, hrtf ? ALC_TRUE : ALC_FALSE});
  if (loopback_channel_count > 0) {
    list.insert(list.end(), {ALC_FORMAT_CHANNELS_SOFT, loopback_channel_count == 1 ? ALC_MONO_SOFT : ALC_STEREO_SOFT,
                             ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT});
  }
  list.push_back(0);
  return list;
}

}  // namespace

void follow_default_output() {
#ifdef __linux__
  setenv("ALSOFT_CONF", (data_directory() / "alsoft.conf").c_str(), 0);
#endif
}

struct Device::Handles {
  Handles(ALCdevice* opened, int channel_count)
      : loopback_channel_count(channel_count),
        device(opened, alcCloseDevice),
        context(opened ? alcCreateContext(opened, attributes(channel_count, false).data()) : nullptr,
                alcDestroyContext) {}

  /// 0 for a real output.
  int loopback_channel_count;
  std::unique_ptr<ALCdevice, decltype(&alcCloseDevice)> device;
  std::unique_ptr<ALCcontext, decltype(&alcDestroyContext)> context;
};

std::unique_ptr<Device> Device::open() {
  // ALSA, JACK and OpenAL each write about every output that they fail to open.
  const MutedErrors muted;
  auto handles = std::make_unique<Handles>(alcOpenDevice(nullptr), 0);
  if (!handles->context) return nullptr;
  return std::unique_ptr<Device>(new Device(std::move(handles)));
}

std::unique_ptr<Device> Device::loopback(int channel_count) {
  const MutedErrors muted;
  auto handles = std::make_unique<Handles>(alcLoopbackOpenDeviceSOFT(nullptr), channel_count);
  if (!handles->context) throw Error("OpenAL cannot open a loopback device");
  return std::unique_ptr<Device>(new Device(std::move(handles)));
}

Device::Device(std::unique_ptr<Handles> handles) : handles_(std::move(handles)) {
  assert(alcGetCurrentContext() == nullptr);
  alcMakeContextCurrent(handles_->context.get());
  alDistanceModel(AL_NONE);  // The mixer attenuates, since it ranks voices by the result.
}

Device::~Device() { alcMakeContextCurrent(nullptr); }

bool Device::connected() const {
  ALCint connected = ALC_TRUE;
  alcGetIntegerv(handles_->device.get(), ALC_CONNECTED, 1, &connected);
  return connected == ALC_TRUE;
}

void Device::set_hrtf(bool is_enabled) {
  if (std::exchange(hrtf_, is_enabled) == is_enabled) return;
  alcResetDeviceSOFT(handles_->device.get(), attributes(handles_->loopback_channel_count, is_enabled).data());
}

void Device::render(std::span<float> samples) {
  assert(handles_->loopback_channel_count > 0);
  alcRenderSamplesSOFT(handles_->device.get(), samples.data(),
                       static_cast<ALCsizei>(samples.size()) / handles_->loopback_channel_count);
}

}  // namespace myriad::audio
