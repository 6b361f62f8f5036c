using System;

namespace Switchpoint.Internal
{
    /// <summary>
    /// After its child succeeds (with "end": also fails or is halted), fails without ticking it until the time has
    /// passed. A child that is already running may finish, whoever starts a shared timer.
    /// </summary>
    internal sealed class CooldownNode : Node
    {
        private readonly NodeNumber seconds;
        private readonly bool startsOnAnyEnd;
        private readonly int readyAtCell;
        private readonly RunningChild running;

        public CooldownNode(NodeContext context)
        {
            seconds = NodeNumber.HeldSeconds(context);
            startsOnAnyEnd = context.Fields.Choice("startOn", "success", "end") == "end";
            var timer = context.Fields.Text("timer");
            readyAtCell = timer == null ? context.Time("readyAt") : context.Compiler.SharedTimer(timer);
            running = new RunningChild(context);
        }

        public override Status Tick(AgentState state)
        {
            if (running.IsIdle(state))
            {
                if (!state.HasPassed(state.Cells[readyAtCell])) return Status.Failure;
                seconds.Hold(state);
            }
            var status = running.Tick(state, 0);
            if (status != Status.Running) End(state, status == Status.Success || startsOnAnyEnd);
            return status;
        }

        public override void Halt(AgentState state)
        {
            running.Halt(state);
            End(state, startsOnAnyEnd);
        }

        /// <summary>A short cooldown does not cut short a long one that shares its timer.</summary>
        private void End(AgentState state, bool isCooling)
        {
            if (isCooling)
                state.Cells[readyAtCell] = Math.Max(state.Cells[readyAtCell], state.Now + seconds.Hold(state));
            seconds.Release(state);
        }
    }
}
