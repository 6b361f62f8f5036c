using System;

namespace Switchpoint.Internal
{
    /// <summary>
    /// A key that lives in the group. The agent's own slot holds a copy only to be saved or swapped, and gives the
    /// first value to a group that lacks the key.
    /// </summary>
    internal sealed class SharedKey : Key
    {
        private readonly string name;
        private readonly int sharedIndex;

        public SharedKey(Layout layout, string name, OwnKey own) : base(own.Definition)
        {
            (this.name, sharedIndex, Slot) = (name, layout.ScratchValue(), own.Slot);
            layout.NeedsGroup = true;
            layout.RestoresCell ??= WatchRestores(layout);
            layout.Upkeep.Add(new Upkeep
            {
                Join = state => state.Values[sharedIndex] = Value.FromRef(state.Group!.ValueOf(name, own.Read(state))),
                CatchUp = state => own.Write(state, Read(state)),
            });
        }

        public override bool IsWritable => true;

        /// <summary>Whether the shared keys have been restored since the agent last ticked.</summary>
        public static bool IsRunOutdated(AgentState state) =>
            state.Layout.RestoresCell is { } cell && state.Cells[cell] != state.Group!.Restores;

        public override Value Read(AgentState state) => SharedOf(state).Value;

        public override void Write(AgentState state, in Value value, bool isTrial = false) =>
            SharedOf(state).Write(Definition.Stored(value), isTrial);

        public override Func<AgentState, double> ChangedAt(Layout tree) =>
            tree.SharedTimes.TryGetValue(name, out var read) ? read : tree.SharedTimes[name] = TimeChanges(tree);

        private static int WatchRestores(Layout layout)
        {
            var cell = layout.ScratchCell();
            void Note(AgentState state) => state.Cells[cell] = state.Group!.Restores;

            layout.Upkeep.Add(new Upkeep { Join = Note, BeginTick = (state, _) => Note(state) });
            return cell;
        }

        private SharedValue SharedOf(AgentState state) => (SharedValue)state.Values[sharedIndex].Ref!;

        /// <summary>Members have clocks of their own, so each notes a change as it comes to know of it.</summary>
        private Func<AgentState, double> TimeChanges(Layout tree)
        {
            var (timeCell, seenCell) = (tree.Time($"{name}:changedAt"), tree.ScratchCell());
            double Notice(AgentState state, double at)
            {
                var changes = SharedOf(state).Changes;
                if (state.Cells[seenCell] != changes) state.Cells[timeCell] = at;
                state.Cells[seenCell] = changes;
                return state.Cells[timeCell];
            }

            tree.Upkeep.Add(new Upkeep
            {
                Join = state => state.Cells[seenCell] = SharedOf(state).Changes,
                CatchUp = state => Notice(state, state.Now),
                BeginTick = (state, before) => Notice(state, before),
            });
            return state => Notice(state, state.Now);
        }
    }
}
