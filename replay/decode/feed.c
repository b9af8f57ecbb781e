#include "decode/feed.h"

#include <pthread.h>
#include <stdlib.h>

#include "decode/decoder.h"

enum {
    BLOCK_BYTES = 256 << 10,
    AHEAD_BYTES = 16 << 20,
    FILLED_BYTES = 512 << 20
};

struct block {
    struct block *next;
    size_t capacity;
    size_t used;
    struct replay_batch batch; /* less its calls */
    union replay_arg calls[];
};

struct replay_feed {
    struct trace_reader *reader;
    struct replay_decoder *decoder;
    uint64_t first_frame, last_frame;
    bool with_setup;
    pthread_t thread;
    struct block *taken;

    pthread_mutex_t lock;
    pthread_cond_t changed;
    struct block *ready, **ready_end;
    size_t ready_bytes, room;
    struct block *spent; /* the decoder frees these, so that no frame pays for it */
    bool ended, stopping, out_of_memory;
};

static void free_blocks(struct block *block)
{
    for (struct block *next; block; block = next) {
        next = block->next;
        free(block);
    }
}

/* Hands a block over, and waits until there is room for more. False if the feed is stopping. */
static bool publish(struct replay_feed *feed, struct block *block)
{
    block->next = NULL;
    pthread_mutex_lock(&feed->lock);
    *feed->ready_end = block;
    feed->ready_end = &block->next;
    feed->ready_bytes += block->capacity;
    pthread_cond_signal(&feed->changed);
    while (feed->ready_bytes >= feed->room && !feed->stopping)
        pthread_cond_wait(&feed->changed, &feed->lock);
    bool stopping = feed->stopping;
    pthread_mutex_unlock(&feed->lock);
    return !stopping;
}

static struct block *pop_spent(struct replay_feed *feed)
{
    pthread_mutex_lock(&feed->lock);
    struct block *block = feed->spent;
    if (block)
        feed->spent = block->next;
    pthread_mutex_unlock(&feed->lock);
    return block;
}

static struct block *obtain_block(struct replay_feed *feed, size_t size)
{
    size_t capacity = size > BLOCK_BYTES ? size : BLOCK_BYTES;
    struct block *block;
    while ((block = pop_spent(feed)) &&
           (block->capacity < capacity || block->capacity > 2 * capacity))
        free(block);
    if (!block && (block = malloc(sizeof *block + capacity)))
        block->capacity = capacity;
    if (block)
        block->used = 0;
    else
        feed->out_of_memory = true;
    return block;
}

static bool is_setup(const struct trace_call *record)
{
    return record->flags & TRACE_RECORD_EVENT &&
           (!record->signature->event || !strcmp(record->signature->name, "@setup"));
}

static void decode_all(struct replay_feed *feed)
{
    struct block *block = NULL;
    const struct trace_call *record;
    struct trace_place expected = {0};
    bool in_setup = false;
    trace_reader_seek_frame(feed->reader, feed->first_frame);
    while ((record = trace_reader_next(feed->reader)) && record->frame <= feed->last_frame) {
        if (!feed->with_setup && is_setup(record))
            continue;
        size_t size = replay_decoder_load(feed->decoder, feed->reader, record);
        if (!size)
            break;
        bool resumes = trace_place_advance(&expected, record);
        in_setup = record->flags & TRACE_RECORD_EVENT && (in_setup || is_setup(record));
        if (!block || size > block->capacity - block->used || resumes ||
            in_setup != block->batch.is_setup) {
            if ((block && !publish(feed, block)) || !(block = obtain_block(feed, size)))
                return;
            block->batch = (struct replay_batch){
                .frame = record->frame, .resumes = resumes, .is_setup = in_setup};
        }
        replay_decoder_store(feed->decoder, record,
                             (struct replay_call *)((char *)block->calls + block->used));
        block->used += size;
    }
    if (block)
        publish(feed, block);
}

static void *run_decoder(void *data)
{
    struct replay_feed *feed = data;
    decode_all(feed);
    pthread_mutex_lock(&feed->lock);
    feed->ended = true;
    pthread_cond_signal(&feed->changed);
    pthread_mutex_unlock(&feed->lock);
    return NULL;
}

struct replay_feed *replay_feed_start(struct trace_reader *reader, uint64_t first_frame,
                                      uint64_t last_frame, bool with_setup)
{
    struct replay_feed *feed = malloc(sizeof *feed);
    if (!feed)
        return NULL;
    *feed = (struct replay_feed){.reader = reader,
                                 .decoder = replay_decoder_create(trace_reader_schema(reader)),
                                 .first_frame = first_frame,
                                 .last_frame = last_frame,
                                 .with_setup = with_setup,
                                 .room = AHEAD_BYTES,
                                 .lock = PTHREAD_MUTEX_INITIALIZER,
                                 .changed = PTHREAD_COND_INITIALIZER,
                                 .ready_end = &feed->ready};
    if (feed->decoder && !pthread_create(&feed->thread, NULL, run_decoder, feed))
        return feed;
    replay_decoder_destroy(feed->decoder);
    free(feed);
    return NULL;
}

void replay_feed_fill(struct replay_feed *feed)
{
    pthread_mutex_lock(&feed->lock);
    feed->room = FILLED_BYTES;
    pthread_cond_signal(&feed->changed);
    while (!feed->ended && feed->ready_bytes < feed->room)
        pthread_cond_wait(&feed->changed, &feed->lock);
    pthread_mutex_unlock(&feed->lock);
}

bool replay_feed_stop(struct replay_feed *feed)
{
    pthread_mutex_lock(&feed->lock);
    feed->stopping = true;
    pthread_cond_signal(&feed->changed);
    pthread_mutex_unlock(&feed->lock);
    pthread_join(feed->thread, NULL);

    bool whole = !feed->out_of_memory;
    free(feed->taken);
    free_blocks(feed->ready);
    free_blocks(feed->spent);
    replay_decoder_destroy(feed->decoder);
    free(feed);
    return whole;
}

bool replay_feed_take(struct replay_feed *feed, struct replay_batch *batch)
{
    pthread_mutex_lock(&feed->lock);
    if (feed->taken) {
        feed->taken->next = feed->spent;
        feed->spent = feed->taken;
    }
    while (!feed->ready && !feed->ended)
        pthread_cond_wait(&feed->changed, &feed->lock);
    struct block *block = feed->taken = feed->ready;
    if (block) {
        if (!(feed->ready = block->next))
            feed->ready_end = &feed->ready;
        feed->ready_bytes -= block->capacity;
        *batch = block->batch;
        batch->next = (struct replay_call *)block->calls;
        batch->end = (struct replay_call *)((char *)block->calls + block->used);
        pthread_cond_signal(&feed->changed);
    }
    pthread_mutex_unlock(&feed->lock);
    return block != NULL;
}
