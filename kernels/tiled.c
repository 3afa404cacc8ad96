// Launches the tiled gemm kernels.
#include "kernels/fit.h"
#include "kernels/job.h"

// A texture must outlive the kernels that read it, so replacing one waits for the stream.
static void bind_texture(struct job *job, struct kernel_texture *texture, struct factor *factor,
                         int64_t span) {
  size_t lead = (uintptr_t)factor->data % (uintptr_t)job->gpu->texture_alignment;
  struct kernel_texture wanted = {0, (char *)factor->data - lead,
                                  lead + (size_t)span * sizeof(int)};
  if (job_is_live(job) && (texture->start != wanted.start || texture->bytes != wanted.bytes)) {
    struct cudaResourceDesc resource = {
        .resType = cudaResourceTypeLinear,
        .res.linear = {(void *)wanted.start, {32, .f = cudaChannelFormatKindSigned}, wanted.bytes}};
    job->result = cudaStreamSynchronize(job->lane->stream);
    if (job_is_live(job)) {
      job->result =
          cudaCreateTextureObject(&wanted.object, &resource, &(struct cudaTextureDesc){0}, NULL);
    }
    if (!job_is_live(job)) return;
    if (texture->start) cudaDestroyTextureObject(texture->object);
    *texture = wanted;
  }
  factor->texture = texture->object;
  factor->texture_offset = (int)(lead / sizeof(int));
}

void job_tiled(struct job *job, const struct variant *variant, struct product product) {
  if (job->result != cudaSuccess) return;
  if (!variant)
    variant = (job->only_checks ? fit_any_variant : fit_best_variant)(job->gpu, &product);
  if (!variant || !fit_is_possible(job->gpu, variant, &product)) {
    job->result = cudaErrorNotSupported;
    return;
  }
  if (job->only_checks) return;
  struct fit fit = fit_product(job->gpu, variant, &product);
  job->cycles += fit.cycles;
  struct kernel_lane *lane = job->lane;
  if (!lane) return;

  struct launch launch = fit_launch(job->gpu, variant, fit, &product);
  product.partials = lane->partials;
  if (variant->options & OPTION_TEXTURE_LOADS) {
    bind_texture(job, &lane->textures[0], &product.a,
                 factor_span(&product.a, product.m, product.k));
    bind_texture(job, &lane->textures[1], &product.b,
                 factor_span(&product.b, product.n, product.k));
  }
  job_launch(job, launch, &product);
  if (product.splits > 1) job_launch(job, reduce_launch(&product), &product);
}
