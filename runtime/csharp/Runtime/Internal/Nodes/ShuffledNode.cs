using System.Linq;

namespace Switchpoint.Internal
{
    /// <summary>
    /// A selector or a sequence in a drawn order. Of the children before the running one, it ticks those that are
    /// redone.
    /// </summary>
    internal sealed class ShuffledNode : Node
    {
        private readonly Status goesOnAfter;
        private readonly bool[] isRedone;
        private readonly bool haltsFirst;
        private readonly RunningChild running;
        private readonly DrawnOrder order;

        public ShuffledNode(NodeContext context, Status goesOnAfter, bool[] isRedone, bool haltsFirst)
        {
            (this.goesOnAfter, this.isRedone, this.haltsFirst) = (goesOnAfter, isRedone, haltsFirst);
            running = new RunningChild(context);
            order = new DrawnOrder(context);
            IsCondition = context.Children.All(child => child.Node.IsCondition);
        }

        public static bool IsWanted(NodeContext context) =>
            context.Fields.Choice("order", "listed", "shuffled") == "shuffled";

        public override Status Tick(AgentState state)
        {
            var reached = running.Index(state);
            var isBefore = reached != RunningChild.None;
            if (isBefore) order.Recall(state);
            else order.Draw(state);
            for (var place = 0; place < running.Count; place++)
            {
                var index = order.ChildAt(state, place);
                isBefore &= index != reached;
                if (isBefore && !isRedone[index]) continue;
                if (isBefore && haltsFirst) state.Preempt = running;
                var status = running.Tick(state, index);
                if (isBefore && haltsFirst) state.Preempt = null;
                if (status == goesOnAfter) continue;
                if (status != Status.Running) Halt(state);
                return status;
            }
            Halt(state);
            return goesOnAfter;
        }

        public override void Halt(AgentState state)
        {
            running.Halt(state);
            order.Forget(state);
        }
    }
}
