using System;
using System.Collections.Generic;

namespace Switchpoint.Internal
{
    /// <summary>Succeeds when its expression, or the game's condition, is true. Never running.</summary>
    internal sealed class ConditionNode : Node
    {
        private readonly Func<AgentState, bool> holds;

        public ConditionNode(NodeContext context)
        {
            IsCondition = true;
            var fields = context.Fields;
            if (!fields.Has("call"))
            {
                fields.Require("when", "Say what this condition tests.");
                holds = fields.When(context.Scope);
                return;
            }
            if (fields.Has("when")) fields.Report("Test an expression or ask the game, not both.", "call");
            var site = new CallSite<Func<CallbackContext, bool>>(
                context,
                ("condition", "call", context.Declared.Conditions),
                context.Declared.Host.Conditions.GetValueOrDefault,
                () => new CallbackContext(context.Scope.Keys, null));
            holds = state => site.TryCall(state, site.Callback, out var answer) && answer;
        }

        public override Status Tick(AgentState state) => holds(state) ? Status.Success : Status.Failure;
    }
}
