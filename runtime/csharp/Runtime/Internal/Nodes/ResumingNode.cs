using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>A sequence whose next start is where it last stopped. It has a place only while it is idle.</summary>
    internal sealed class ResumingNode : Node
    {
        private readonly bool[] isRedone;
        private readonly bool outlastsHalt;
        private readonly RunningChild running;
        private readonly int placeCell;

        public ResumingNode(NodeContext context, bool[] isRedone, bool outlastsHalt)
        {
            (this.isRedone, this.outlastsHalt) = (isRedone, outlastsHalt);
            running = new RunningChild(context);
            placeCell = context.ChildCell("place", context.Children);
            IsCondition = context.Children.All(child => child.Node.IsCondition);
        }

        public override Status Tick(AgentState state)
        {
            var reached = running.IsIdle(state) ? (int)state.Cells[placeCell] - 1 : running.Index(state);
            state.Cells[placeCell] = 0;
            for (var index = 0; index < running.Count; index++)
            {
                if (index < reached && !isRedone[index]) continue;
                var status = running.Tick(state, index);
                if (status == Status.Failure)
                {
                    running.Halt(state);
                    state.Cells[placeCell] = index + 1;
                }
                if (status != Status.Success) return status;
            }
            return Status.Success;
        }

        public override void Halt(AgentState state)
        {
            state.Cells[placeCell] = outlastsHalt ? running.Index(state) + 1 : 0;
            running.Halt(state);
        }
    }
}
