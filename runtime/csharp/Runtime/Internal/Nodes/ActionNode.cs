using System.Collections.Generic;

namespace Switchpoint.Internal
{
    /// <summary>Has the game do something. As it starts, it lets a selector halt the branch that it replaces.</summary>
    internal sealed class ActionNode : CallingNode
    {
        private ActionNode(Slot slot, CallSite<ActionCallbacks> site) : base(slot, site)
        {
        }

        public static Node Compile(NodeContext context)
        {
            var slot = SlotOf(context);
            var site = new CallSite<ActionCallbacks>(
                context,
                ("action", "action", context.Declared.Actions),
                context.Declared.Host.Actions.GetValueOrDefault,
                () => new CallbackContext(context.Scope.Keys, slot));
            return new ActionNode(slot, site);
        }

        protected override void BeforeStart(AgentState state) => state.Preempt?.Halt(state);
    }
}
