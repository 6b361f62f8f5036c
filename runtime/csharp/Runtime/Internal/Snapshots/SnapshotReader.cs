using System;
using System.Collections.Generic;
using System.Linq;
using static Switchpoint.Internal.OpenedSnapshot;

namespace Switchpoint.Internal
{
    /// <summary>Checks a snapshot and builds the state that it describes, touching no agent.</summary>
    internal sealed class SnapshotReader
    {
        private readonly OpenedSnapshot snapshot;
        private readonly Declarations declared;
        private readonly Outline outline;
        private readonly CarryOver carried;

        // By key, where in a list its record stands.
        private readonly OrderedMap<JsonObject> places = new();

        public SnapshotReader(string text, Brain brain, Outline outline)
        {
            (snapshot, declared, this.outline) = (new OpenedSnapshot(text, brain, outline), brain.Declared, outline);
            carried = new CarryOver(snapshot, outline, ValueFor);
            if (snapshot.IsOfThisRevision)
            {
                RefuseLeftovers(snapshot.Keys, carried.Keys, outline);
                RefuseLeftovers(snapshot.State, carried.State, outline);
            }
            FindRecords();
            (Memory.Cells[AgentState.Time], Memory.Cells[AgentState.Random]) = (snapshot.Time, snapshot.Random);
            foreach (var (callback, keys) in snapshot.Callbacks.Entries)
                declared.CallbackKeys.Of(callback).UnionWith(keys);
        }

        public AgentState Memory => carried.Memory;

        /// <summary>
        /// Once an agent has that memory, restarts what ran on a lost ref and ends the cleanups that are lost. Gives
        /// the losses. A game's group may not have been restored yet, so cleanups that use its keys write only at
        /// <paramref name="writeLater"/>.
        /// </summary>
        public List<Loss> Settle(AgentState state, bool hasGameGroup, out Action? writeLater)
        {
            List<PendingWrite> LostWrites() =>
                snapshot.Cleanups.FindAll(each => !carried.State.ContainsKey(each.State));
            bool MustWait(List<PendingWrite> all) => hasGameGroup && all.Any(each => each.UsesSharedKey(carried.Keys));

            var writes = LostWrites();
            var lostRefs = snapshot.Keys.Names.Intersect(snapshot.LostRefs).Intersect(carried.Keys.Keys).ToList();
            if (lostRefs.Count > 0)
            {
                var before = carried.State.Where(entry => state.Layout.IsChanged(entry.Value, state)).ToList();
                var slots = lostRefs.Select(name => carried.Keys[name]);
                var writesLater = MustWait(snapshot.Cleanups);
                LostRefs.RestartUsers(slots, state, outline, declared.CallbackKeys, writesLater);
                foreach (var (name, slot) in before)
                {
                    if (!state.Layout.IsChanged(slot, state)) carried.State.Remove(name);
                }
                if (writesLater) writes = LostWrites();
            }
            void Write() => writes.ForEach(each => each.Make(carried.Keys, state, declared.Scope.Actions));

            writeLater = MustWait(writes) ? Write : null;
            if (writeLater == null) Write();
            var lostState = snapshot.StoredState.Names.Except(carried.State.Keys);
            return snapshot.Keys.Names.Except(carried.Keys.Keys).Select(name => new Loss(LossKind.Key, name))
                .Concat(lostRefs.Select(name => new Loss(LossKind.Ref, name)))
                .Concat(lostState.Select(name => new Loss(LossKind.State, name)))
                .ToList();
        }

        private static void RefuseLeftovers(
            OrderedMap<object> stored, Dictionary<string, Slot> carried, Outline outline)
        {
            if (stored.Names.FirstOrDefault(name => !carried.ContainsKey(name)) is not { } left) return;
            throw outline.Tree.Layout.Slots.Any(slot => slot.Name == left)
                ? Wrong(left, stored[left])
                : new SnapshotException($"this brain has no \"{left}\"");
        }

        private Value? ValueFor(Slot slot, object json, string name) => slot.Kind switch
        {
            SlotKind.Key => KeyValue(slot.Definition!, json, name),
            SlotKind.Counter => (Value)Number(name, json, 0, slot.Max, isWhole: true),
            SlotKind.Time => (Value)Number(name, json, AgentState.Idle, double.MaxValue, isWhole: false),
            SlotKind.Action when json is true => (Value)CallingNode.Restored,
            SlotKind.RecordId when json is string or double or bool => Value.FromRef(json),
            SlotKind.Choice or SlotKind.Node when json is string label => (Value)label,
            _ => throw Wrong(name, json),
        };

        private Value? KeyValue(KeyDefinition key, object json, string name)
        {
            var isTarget = SavedValues.TargetIn(json) != null;
            // A patch has made a target a plain ref, which cannot be had from an id.
            if (isTarget && key.Type == ValueKind.Ref && key.Of == null && !snapshot.IsUnedited)
            {
                snapshot.LostRefs.Add(name);
                return Value.Unset;
            }
            if (key.Type == ValueKind.Ref && !snapshot.HasEncodedRefs && !isTarget && json is JsonObject place)
            {
                places.Set(name, place);
                return Value.Unset;
            }
            var decode = SavedValues.Decoder(declared.Host, snapshot.HasEncodedRefs);
            var value = SavedValues.Load(key, json, decode, () => snapshot.LostRefs.Add(name));
            // A set node can copy any text into a key, so a sound snapshot may hold an unlisted one.
            var wrong = snapshot.IsUnedited ? key.Mismatch(value, takesAnyText: true) : key.TypeMismatch(value);
            if (wrong != null) throw new SnapshotException($"\"{name}\" {wrong}");
            return snapshot.IsUnedited || key.Mismatch(value) == null ? value : default(Value?);
        }

        /// <summary>Gives refs their records, once the lists are there.</summary>
        private void FindRecords()
        {
            foreach (var (name, saved) in places.Entries)
            {
                if (saved["list"] is not string list || snapshot.Keys[list] is not List<object> records
                    || snapshot.Types[list] != "list")
                {
                    throw Wrong(name, saved);
                }
                var place = (int)Number(name, saved["place"], 0, records.Count - 1, isWhole: true);
                if (!carried.Keys.TryGetValue(list, out var listSlot)) snapshot.LostRefs.Add(name);
                else if (carried.Keys.TryGetValue(name, out var slot))
                    slot.Write(Memory, slot.Definition!.Stored(Value.FromRef(listSlot.Read(Memory).List[place])));
            }
        }
    }
}
