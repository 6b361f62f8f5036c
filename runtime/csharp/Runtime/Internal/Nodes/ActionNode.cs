using System.Collections.Generic;

namespace Switchpoint.Internal
{
    /// <summary>Has the game do something. As it starts, it lets a selector halt the branch that it replaces.</summary>
    internal sealed class ActionNode : CallingNode
    {
        private readonly int runningCell;
        private readonly ActionHistory history;

        private ActionNode(Slot slot, CallSite<ActionCallbacks> site, ActionHistory history) : base(slot, site)
        {
            (runningCell, this.history) = (slot.Index, history);
            history.RunningCells.Add(runningCell);
        }

        public static Node Compile(NodeContext context)
        {
            var slot = SlotOf(context);
            var site = new CallSite<ActionCallbacks>(
                context,
                ("action", "action", context.Declared.Actions),
                context.Declared.Host.Actions.GetValueOrDefault,
                () => new CallbackContext(context.Scope.Keys, slot));
            return new ActionNode(slot, site, context.Compiler.Layout.HistoryOf(site.Name));
        }

        protected override void BeforeStart(AgentState state) => state.Preempt?.Halt(state);

        protected override void BeforeEnd(AgentState state)
        {
            if (history.StoppedAtCell is { } cell && state.Cells[runningCell] != Stopped) state.Cells[cell] = state.Now;
        }
    }
}
