/*
 * Moves records from the spool's lanes to an encoder, merged in the order of their ticks. The
 * writer thread and recovery both use it.
 */
#ifndef TRACE_SPOOL_DRAIN_H
#define TRACE_SPOOL_DRAIN_H

#include "spool/call_cost.h"
#include "spool/slots.h"
#include "spool/tickets.h"

/* The unit of stored CPU times: about what reading the clock takes. */
#define DRAIN_UNIT_NS 10
#define DRAIN_FIXED_POINT_BITS 32

struct drain {
    struct spool *spool;
    struct encoder *encoder;
    /* NULL for the spool of a dead process: that is checked, and not written to. */
    struct slots *slots;
    struct keeper *keeper; /* NULL unless only the last seconds are kept */
    struct tick_scale scale;
    double units_per_tick;
    /* The same line in integers, for the ticks of the last few seconds. */
    uint64_t recent_ticks;
    uint64_t recent_ticks_span;
    uint64_t fixed_units_per_tick;
    int64_t units_at_recent;
    struct spool_cursor cursors[SPOOL_LANES];
    struct tickets tickets;
    struct trace_schema *schema;
    /* Read to their end, and to be given back at the next checkpoint. */
    uint16_t spent[SPOOL_SLOTS];
    uint32_t spent_count;
    double call_cost_ns; /* running means */
    double inner_cost_ns;
    struct {
        int64_t wall_ns;
        int64_t program_ns;
    } paced_at;
    uint64_t steps;          /* rises as records and parts of bulk data are read */
    uint32_t damaged_offset; /* 0, or where reading stopped for good */
    uint8_t gathered[STORE_PART_SIZE];
};

/* Takes the spool, encoder and slots as set, and the cursors of the checkpoint. */
void drain_init(struct drain *drain, const struct spool_checkpoint *checkpoint);
/* For a spool that holds the schema. False if that is damaged, or memory has run out. */
bool drain_load_schema(struct drain *drain);
void drain_release(struct drain *drain);
void drain_set_scale(struct drain *drain, const struct tick_scale *scale);
void drain_add_cost(struct drain *drain, struct call_cost cost);

/* Takes the committed records up to those ticks. */
void drain_until(struct drain *drain, uint64_t ticks);
/* Takes all committed records, then the calls that are still in the driver, and ends the files. */
void drain_finish(struct drain *drain);
/* Writes what was taken. In a live spool, saves that, and only then gives the slots back. */
void drain_checkpoint(struct drain *drain);
/* Whether a checkpoint is worth making for a thread that waits for a slot or a lane. */
bool drain_holds_room(const struct drain *drain);

/* For the drain's own files alone. */

/* Hands one record, already found to lie within its slot, to the encoder. */
void drain_deliver(struct drain *drain, unsigned lane, const struct trace_lane_record *record);
/* Takes a run of plain calls, from the cursor on, up to that offset and those ticks. */
void drain_deliver_plain(struct drain *drain, unsigned lane, uint32_t end, uint64_t ticks);
void drain_deliver_open(struct drain *drain, unsigned lane, const struct trace_lane_record *record,
                        uint32_t word_count);
void drain_deliver_announced(struct drain *drain, unsigned lane, uint64_t announced);
/* Reads whole parts of the bulk data of a record that is not committed yet. */
void drain_bulk_ahead(struct drain *drain, unsigned lane);
void drain_spend_slot(struct drain *drain, uint32_t slot);
void drain_damage(struct drain *drain, const void *where);

#endif
