using System;
using System.Collections.Generic;

namespace Switchpoint.Internal
{
    /// <summary>A ref that reads as its list's present record with the same id, or as unset.</summary>
    internal sealed class TargetKey : Key
    {
        private readonly Key held;
        private readonly Key list;
        private readonly int lastPlaceCell;

        private TargetKey(Layout layout, Key held, KeyDefinition definition, Key list) : base(definition) =>
            (this.held, this.list, lastPlaceCell, Slot) = (held, list, layout.ScratchCell(), held.Slot);

        public override bool IsWritable => held.IsWritable;
        public override bool HasChanges => held.HasChanges;
        public override Key Storage => held.Storage;

        /// <summary>Makes a key for each definition, and then ties each target to its list.</summary>
        public static OrderedMap<Key> Tie(
            Layout layout,
            OrderedMap<KeyDefinition> definitions,
            Func<string, KeyDefinition, Key> make,
            OrderedMap<Key>? blackboard = null)
        {
            var keys = definitions.Map(make);
            foreach (var (name, definition) in definitions.Entries)
            {
                if (definition.Of is { } of)
                    keys.Set(name, new TargetKey(layout, keys[name]!, definition, keys[of] ?? blackboard![of]!));
            }
            // A parameter that is bound to a key has that key's slot.
            foreach (var key in keys.Values)
            {
                if (key.Slot is { } slot) slot.Key ??= key;
            }
            return keys;
        }

        /// <summary>The place of the first record that is known by this, or -1.</summary>
        public static int PlaceOf(in Value identity, IReadOnlyList<Record> records)
        {
            for (var place = 0; place < records.Count; place++)
            {
                if (IsKnownBy(records[place], identity)) return place;
            }
            return -1;
        }

        public override Value Read(AgentState state)
        {
            var identity = held.Read(state).Identity;
            if (!identity.IsSet) return Value.Unset;
            var records = list.Read(state).List;
            var place = (int)state.Cells[lastPlaceCell];
            if (place >= records.Count || !IsKnownBy(records[place], identity)) place = PlaceOf(identity, records);
            if (place < 0) return Value.Unset;
            state.Cells[lastPlaceCell] = place;
            return Value.FromRef(records[place]);
        }

        public override void Write(AgentState state, in Value value, bool isTrial = false) =>
            held.Write(state, value, isTrial);

        public override Func<AgentState, double> ChangedAt(Layout tree) => held.ChangedAt(tree);

        private static bool IsKnownBy(Record record, in Value identity) =>
            Value.FromRef(record).Identity.IsSameAs(identity);
    }
}
